import { isFree, pictureOf, standingFor } from '../../../understand/arcade/lists.ts';
import type { Scene } from '../../../understand/arcade/read.ts';
import { type Mention, setAside, setPart } from '../../../understand/clause.ts';
import { categoryOf, isHarmful } from '../../../understand/nouns.ts';
import { isScenery } from '../../../understand/slots.ts';

/** Ghosts give chase even where they are eaten, and so does whoever takes their place. */
export function recast({ lists, mentions, terms }: Scene): undefined {
  for (const mention of standingFor(/^(dot|pellet|pill|chấm)$/, lists, terms)) setPart(mention, 'pickup');
  const chasers = standingFor(/^(ghost|ma)$/, lists, terms);
  for (const mention of mentions.filter(isFree)) {
    const id = pictureOf(mention);
    const isHaunting =
      mention.slot === 'with' && mention.claim === 0 && mention.lead?.phrase === 'có' && categoryOf(id) === 'monster';
    if (isHaunting) setPart(mention, 'enemy');
    else if (chasers.length > 0 && id === 'ghost') setAside(mention);
    else if (
      chasers.includes(mention) ||
      isChasing(mention) ||
      (mention.slot === 'pickup' && categoryOf(id) === 'monster')
    )
      setPart(mention, 'enemy');
  }
}

/** Even a vacuum cleaner, if it comes after the hero. */
function isChasing(mention: Mention): boolean {
  return (
    mention.slot === 'threat' &&
    /chas|hunt|pursu|follow|from$|^bị$/.test(mention.objectOf?.phrase ?? 'chased') &&
    !isHarmful(pictureOf(mention)) &&
    !isScenery(mention.phrase)
  );
}
