import type { Mention } from './clause.ts';
import { isLoved } from './hero.ts';
import { categoryOf } from './nouns.ts';
import type { Reading } from './reading.ts';
import { isOwned, isScenery } from './slots.ts';
import { hasFrame, is, quote, thingOf } from './term.ts';

/** Tells the maker about whatever they named that found no place in the game. */
export function noteLeftovers(uncast: readonly Mention[], hasPlace: boolean, reading: Reading): void {
  const { text, notebook } = reading;
  for (const mention of uncast) {
    const { phrase, slot } = mention;
    if (phrase.head.talk) continue;
    if (isOwned(phrase) && categoryOf(thingOf(phrase.head)) === 'person') continue;
    const about = quote(text, phrase);
    if (notebook.notes.some((note) => note.code === 'unsupported' && note.about.endsWith(` ${about}`))) continue;
    const isListed = thingOf(phrase.head) !== undefined;
    if (slot === 'held' || slot === 'worn' || slot === 'ammunition') notebook.leftOut(about);
    else if (slot === 'setting' && isListed && !isScenery(phrase)) notebook.leftOut(about);
    else if (
      slot === 'setting' &&
      !hasPlace &&
      (!isListed || categoryOf(thingOf(phrase.head)) === 'building') &&
      (phrase.determiners.length > 0 || reading.tongue === 'vi')
    )
      notebook.noPlace(about);
    else if (slot === 'setting' && !isListed && phrase.plural) notebook.leftOut(about);
    else if (
      (slot === 'with' || slot === 'goal') &&
      isListed &&
      !isOwned(phrase) &&
      categoryOf(thingOf(phrase.head)) !== 'plant'
    )
      notebook.leftOut(about);
    else if (!isListed && isWishedFor(mention, text)) notebook.unknownThing(about);
  }
}

/** Whether an unlisted noun was asked for, as in "add a zipline", and is not just part of the maker's talk. */
function isWishedFor(mention: Mention, text: string): boolean {
  const { phrase, slot, objectOf, lead } = mention;
  if (phrase.head.possessive || phrase.determiners.some((term) => is(term, 'my'))) return false;
  if (slot === 'goal') return true;
  if (slot === 'with') return is(lead, 'with', 'and', 'comma');
  if (slot === 'setting') return phrase.determiners.some((term) => is(term, 'a'));
  if (slot !== 'open') return false;
  const isListItem = /(,|\band|\bvà) (an? |some )?$/i.test(text.slice(Math.max(0, phrase.start - 12), phrase.start));
  const isCounted = phrase.plural || phrase.determiners.some((term) => is(term, 'a', 'classifier'));
  if (isLoved(mention)) return false;
  // "Has woken" and "muốn chứng tỏ" go on with a verb.
  const isAuxiliary = /^(has|have|had|muốn|mún)$/.test(objectOf?.phrase ?? '') && !isCounted;
  return (hasFrame(objectOf, 'wish') && !isAuxiliary) || (isListItem && isCounted);
}
