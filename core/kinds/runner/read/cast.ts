import { isFree, isPlayed, pictureOf, standingFor } from '../../../understand/arcade/lists.ts';
import type { Scene } from '../../../understand/arcade/read.ts';
import { setPart } from '../../../understand/clause.ts';
import { categoryOf, isLively } from '../../../understand/nouns.ts';
import { isScenery } from '../../../understand/slots.ts';

const CLEARED = /^(jump|hop|leap|vault|over|under|between|nhảy|qua)$/;

/** What is jumped, or stands about, is in the way. */
export function recast({ lists, terms }: Scene): undefined {
  const pipes = standingFor(/^(pipe|ống|ống nước|cột)$/, lists, terms);
  for (const { members, lead } of lists) {
    for (const mention of members.filter(isFree)) {
      const id = pictureOf(mention);
      const isLoose = ['open', 'with', 'setting'].includes(mention.slot) && !isPlayed(mention);
      const isSolid = mention.slot === 'with' && isScenery(mention.phrase) && categoryOf(id) !== 'nature';
      if (lead?.phrase === 'flappy' && mention === members[0]) setPart(mention, 'hero');
      else if (pipes.includes(mention)) setPart(mention, 'hazard');
      else if (isLoose && (CLEARED.test(lead?.phrase ?? '') || isSolid))
        setPart(mention, isLively(id) ? 'enemy' : 'hazard');
    }
  }
}
