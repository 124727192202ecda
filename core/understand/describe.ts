import { COAT } from './appearance.ts';
import { termOf } from './clause.ts';
import { categoryOf } from './nouns.ts';
import { type Item, isDefinite, isPhrase, type NounPhrase } from './phrases.ts';
import { FEATURES, hasFrame, is, type Term, thingOf } from './term.ts';

const REACH = 6;

/**
 * Moves what is said about someone later into their noun phrase: "a cat in a top hat", "a frog dressed as a knight",
 * "the dragon is pink". What is moved leaves the sentence, with the words that led up to it.
 */
export function attachDescriptions(items: readonly Item[]): Item[] {
  const kept: Item[] = [];
  for (const [index, item] of items.entries()) {
    if (!isPhrase(item) && !is(item, 'hat', 'modifier')) {
      kept.push(item);
      continue;
    }
    const ownerAt = kept.findLastIndex((other) => isPhrase(other) && !is(other.head, 'part'));
    const owner = kept[ownerAt];
    const between = isPhrase(owner) ? kept.slice(ownerAt + 1) : [];
    const listGoesOn = items[index + 1]?.sense.is === 'and' && isPhrase(items[index + 2]);
    if (!isPhrase(owner) || !attach(item, firstMention(owner, kept), between, items[index + 1])) kept.push(item);
    else if (
      !(listGoesOn && item.sense.is === 'hat') &&
      between.length <= REACH &&
      !between.some((other) => !isPhrase(other) && is(other, 'place', 'stop', ...FEATURES))
    ) {
      // In "fights the dragon and it's huge" the second mention still has a part to play.
      const stays = firstMention(owner, kept) === owner || hasFrame(termOf(kept[ownerAt - 1]), 'fight');
      if (stays && !isPhrase(item) && !owner.words.includes(item)) owner.words.push(item);
      kept.length = stays ? ownerAt + 1 : ownerAt;
    }
  }
  return kept;
}

/** "The fox" is the one that was named before. */
function firstMention(phrase: NounPhrase, items: Item[]): NounPhrase {
  if (!isDefinite(phrase)) return phrase;
  return (
    items
      .filter(isPhrase)
      .find((other) => other.head.phrase === phrase.head.phrase && other.plural === phrase.plural) ?? phrase
  );
}

function attach(item: Item, owner: NounPhrase, between: Item[], next: Item | undefined): boolean {
  const terms = between.filter((other): other is Term => !isPhrase(other));
  const verb = terms.findLast((term) => is(term, 'verb'));
  if (isPhrase(item)) {
    const isCostume =
      hasFrame(verb, 'wear') &&
      categoryOf(thingOf(item.head)) === 'person' &&
      categoryOf(thingOf(owner.head)) === 'animal';
    if (isCostume) owner.outfit = item.head;
    return isCostume;
  }
  if (item.negated) return false;
  const last = terms.findLast((term) => !is(term, 'very', 'and', 'quality', 'filler'));
  const isCoat = COAT.test(termOf(next)?.text ?? '');
  const isSaidOfIt =
    (isCoat || hasFrame(last, 'be') || last?.phrase === 'its') &&
    between.length <= 3 &&
    !terms.some((term) => term.phrase === 'everything');
  const fits =
    is(item, 'hat') ||
    (is(item, 'modifier') &&
      (isSaidOfIt || (between.length === 1 && is(terms[0], 'and') && owner.words.at(-1)?.start !== owner.head.start)));
  if (fits) owner.words.push(item);
  return fits;
}
