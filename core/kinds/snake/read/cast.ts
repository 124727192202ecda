import { isFree, isPlayed, pictureOf, standingFor } from '../../../understand/arcade/lists.ts';
import type { Scene } from '../../../understand/arcade/read.ts';
import { type Mention, setAside, setPart } from '../../../understand/clause.ts';
import { categoryOf, isFearsome, isLively } from '../../../understand/nouns.ts';
import { isOwned } from '../../../understand/slots.ts';
import { hasFrame, is, type Term, thingOf } from '../../../understand/term.ts';

const PREY = /^(mouse|rat|frog|chick|fly|ant|beetle|ladybug|cricket|grasshopper|worm|fish|butterfly|rabbit)$/;
const MOVES =
  /^(move|run|ran|run away|flee|escape|wander|hop|jump|walk|scurry|chạy|di chuyển|chạy trốn|trốn|nhảy)( |$)/;

/** The snake may be only the game's name. Whatever it is after is food. */
export function recast({ lists, mentions, terms }: Scene): { foodMoves: boolean } {
  const free = mentions.filter(isFree);
  const snakes = free.filter(
    (mention) => pictureOf(mention) === 'snake' && !mention.phrase.plural && mention.slot === 'open',
  );
  const [other] = [
    ...standingFor(/^(snake|rắn)$/, lists, terms),
    ...free.filter((one) => isPlayed(one) && snakes.every((snake) => isReplaced(snake, one, terms))),
  ].filter((mention) => !snakes.includes(mention));
  if (other && snakes.length > 0) {
    for (const snake of snakes) setAside(snake);
    setPart(other, 'hero');
  }
  for (const { members, lead, next } of lists) {
    for (const mention of members.filter((one) => isFree(one) && one !== other && !snakes.includes(one))) {
      const id = pictureOf(mention);
      const isHunted = hasFrame(lead, 'attack') && !isFearsome(id) && mention.slot !== 'victim';
      const isLoose = (mention.slot === 'with' || mention.slot === 'open') && !hasFrame(next, 'attack');
      const isFood = categoryOf(id) === 'food' && !isPlayed(mention);
      // "Each passenger that you pick up".
      const isEach = mention.phrase.determiners.some(({ phrase }) => /^(each|every|mỗi)$/.test(phrase));
      if (
        isHunted ||
        (isEach && (isLoose || mention.slot === 'aside')) ||
        (isLoose && (isFood || (mention.phrase.plural && PREY.test(id))))
      )
        setPart(mention, 'pickup');
    }
  }
  // A passenger is one of many, and no friend to be rescued.
  for (const { slot, phrase } of free) phrase.plural ||= slot === 'pickup' && !phrase.givenName && !isOwned(phrase);
  const runs = lists.some(
    ({ members: [{ slot, phrase }], next }) =>
      (slot === 'pickup' || phrase.part === 'pickup') && MOVES.test(next?.phrase ?? '') && !next?.negated,
  );
  const isMoving = terms.some(
    (term, at) =>
      /^(moving|runaway)$/i.test(term.text) &&
      !term.negated &&
      is(terms[at + 1], 'thing', 'part') &&
      !isLively(thingOf(terms[at + 1])),
  );
  return { foodMoves: runs || isMoving };
}

/** "Snake but with a cat", and not "a snake and a cat". */
function isReplaced(snake: Mention, other: Mention, terms: readonly Term[]): boolean {
  const isTitle = snake.phrase.determiners.length === 0 && snake.phrase.head.phrase !== 'rắn';
  const hasBut = terms.some(
    (term) =>
      /^(but|nhưng|nhưng mà|mà)$/.test(term.phrase) && term.start > snake.phrase.start && term.end < other.phrase.start,
  );
  return other !== snake && (isTitle || (hasBut && !isFearsome(pictureOf(other))));
}
