import { isFree, isPlayed, pictureOf, standingFor } from '../../../understand/arcade/lists.ts';
import type { Scene } from '../../../understand/arcade/read.ts';
import { setPart } from '../../../understand/clause.ts';
import { isFearsome, isHarmful, isLively } from '../../../understand/nouns.ts';
import { isOwned } from '../../../understand/slots.ts';
import { hasFrame } from '../../../understand/term.ts';

/** Whatever is named and not played, feared or freed is inside the bubbles. */
export function recast({ lists, mentions, terms }: Scene): undefined {
  const inside = standingFor(/(bubble|ball|bóng)$/, lists, terms);
  // "Starfish, crabs and shells" are all many.
  for (const { members } of lists.filter((list) => list.members.some(({ phrase }) => phrase.plural)))
    for (const { phrase } of members) phrase.plural ||= phrase.determiners.length === 0 && !phrase.givenName;
  for (const mention of mentions.filter(isFree)) {
    const { slot, objectOf } = mention;
    const id = pictureOf(mention);
    const isLoose =
      ['open', 'with', 'held', 'setting'].includes(slot) &&
      !isPlayed(mention) &&
      !isOwned(mention.phrase) &&
      !mention.phrase.head.talk;
    const isShown =
      isLoose && !isHarmful(id) && !isFearsome(id) && (mention.phrase.plural || (!isLively(id) && slot !== 'setting'));
    if (
      inside.includes(mention) &&
      (!isPlayed(mention) || mention.phrase.determiners.length === 0 || hasFrame(objectOf, 'be'))
    )
      setPart(mention, 'pickup');
    else if (isShown) setPart(mention, 'pickup');
  }
}
