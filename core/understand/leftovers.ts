import type { Mention } from './clause.ts';
import { isLoved, isOwner } from './hero.ts';
import { categoryOf, isLively } from './nouns.ts';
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
    else if (isAskedInPassing(mention)) notebook.leftOut(about);
    else if (!isListed && isWishedFor(mention, text)) notebook.unknownThing(about);
  }
}

/** The maker's own family, as in "my sister's cat", is only talk. */
export function noteOwners(mentions: readonly Mention[], { text, notebook }: Reading): void {
  for (const { phrase } of mentions.filter((mention) => mention.slot === 'aside' && isOwner(mention))) {
    const hasPart = mentions.some(
      (other) => other.slot !== 'aside' && thingOf(other.phrase.head) === thingOf(phrase.head),
    );
    if (!hasPart && !phrase.head.talk && !phrase.negated && !isOwned(phrase))
      notebook.onlyOwner(quote(text, phrase).replace(/['’]s$/i, ''));
  }
}

/** "Gives bones to a cat", or the scenery that ends "a fox and a lighthouse". */
function isAskedInPassing({ phrase, slot, lead }: Mention): boolean {
  const id = thingOf(phrase.head);
  if (isOwned(phrase) || !phrase.determiners.some((term) => is(term, 'a'))) return false;
  return slot === 'aside' ? is(lead, 'to') && isLively(id) : slot === 'open' && is(lead, 'and') && isScenery(phrase);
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
