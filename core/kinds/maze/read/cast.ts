import { isFree, pictureOf, setAside, standingFor } from '../../../understand/arcade/lists.ts';
import type { Scene } from '../../../understand/arcade/read.ts';
import { type Mention, setPart } from '../../../understand/clause.ts';
import { categoryOf, isHarmful } from '../../../understand/nouns.ts';

/** Ghosts give chase even where they are eaten, and so does whoever takes their place. */
export function recast({ lists, mentions, terms }: Scene): undefined {
  for (const mention of standingFor(/^(dot|pellet|pill|chấm)$/, lists, terms)) setPart(mention, 'pickup');
  const chasers = standingFor(/^(ghost|ma)$/, lists, terms);
  for (const mention of mentions.filter(isFree)) {
    const id = pictureOf(mention);
    if (chasers.length > 0 && id === 'ghost') setAside(mention);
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
    !isHarmful(pictureOf(mention))
  );
}
