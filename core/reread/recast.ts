import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import type { Wish } from '../schema/brief-base.ts';
import { MAX_NAME_LENGTH } from '../schema/vocabulary.ts';
import { capitalise } from '../theme/grammar.ts';
import type { Evidence } from '../understand/evidence.ts';
import { Notebook } from '../understand/notes.ts';
import { is, quote, thingOf } from '../understand/term.ts';
import { overlaps } from '../understand/tokens.ts';
import { wishFor } from '../understand/wish.ts';
import { type Draft, dismiss, isFull, type Member } from './draft.ts';
import type { Casting } from './judge-cast.ts';
import { covers, finderIn } from './spans.ts';

/** Gives each believed claim its part. Whoever had the part, or was only a word of the description, leaves. */
export function recast(castings: readonly Casting[], draft: Draft, evidence: Evidence): void {
  const changes = castings.filter(({ worth }) => worth !== 'agrees');
  const claimed = castings.map(({ noun }) => noun);
  // Everyone leaves before anyone arrives, so that two can swap parts and a full list has room.
  const left = changes.map(({ claim, noun }) =>
    dismiss(draft, (member) => {
      if (member.field === claim.field.name && !claim.field.isList) return true;
      if (!member.noun || noun) return noun !== undefined && member.noun === noun;
      const isItsPart = member.field === claim.field.name || member.noun.hold !== 'firm';
      return overlaps(claim, member.noun.phrase.head) && isItsPart && !claimed.includes(member.noun);
    }),
  );
  for (const [index, casting] of changes.entries()) {
    const { field } = casting.claim;
    if (isFull(draft, field.name)) {
      draft.notebook.leftOut(quote(evidence.reading.text, casting.claim));
      continue;
    }
    const wish = wishOf(casting, left[index] ?? [], draft, evidence);
    if (!wish) draft.asked[field.name] = true;
    else if (!draft.members.some((member) => member.field === field.name && member.wish.name === wish.name))
      draft.members.push({ field: field.name, wish, noun: casting.noun });
    draft.recast.push(casting.noun ?? casting.claim);
    // Only a refusal that the claim was found to overrule can be here.
    const without = draft.asked.without?.filter((id) => id !== wish?.art.id);
    if (without?.length) draft.asked.without = without;
    else delete draft.asked.without;
  }
  for (const casting of castings) giveName(casting, draft, evidence);
}

function wishOf({ claim, noun, picture }: Casting, left: Member[], draft: Draft, evidence: Evidence): Wish | undefined {
  const { reading, nouns } = evidence;
  const { text, tongue, language } = reading;
  const { part, name: field } = claim.field;
  const taken = new Set(draft.members.map(({ wish }) => wish.art.id));
  if (!picture) return noun && wishFor(noun.phrase, part, taken, { ...reading, notebook: draft.notebook });

  const source = noun ?? nouns.find((other) => overlaps(claim, other.phrase.head));
  const read = source && wishFor(source.phrase, part, taken, { ...reading, notebook: new Notebook(language) });
  const names = findThing(picture.art.id)?.names;
  const shown = { en: names?.en[0] ?? picture.art.id, vi: names?.vi[0] ?? picture.art.id };
  if (picture.standIn) draft.notebook.noPicture(quote(text, noun ?? claim), shown);
  // The maker's own word for it is kept, unless it is a misspelling or in a language that the game is not.
  const isOwnWord = noun && tongue !== 'abroad' && (picture.standIn || tongue === 'vi') && !noun.phrase.head.guessed;
  const called = picture.standIn && language === 'en' ? String(claim.is) : shown[language];
  const former = left.find(
    (member) => member.field === field && (!member.noun || covers(claim, member.noun.phrase.head)),
  );
  const isNamed = former && evidence.terms.some(({ sense }) => sense.is === 'name' && sense.text === former.wish.name);
  const name = isNamed
    ? former.wish.name
    : isOwnWord && read
      ? read.name
      : (source?.phrase.givenName ?? capitalise(called, language));
  // A colour in a description tells which thing is meant, and is no wish to paint it.
  const art = { ...(noun && read?.art), ...picture.art };
  return { art, name: name.slice(0, MAX_NAME_LENGTH), ...(read?.count && { count: read.count }) };
}

/** A name is believed if the maker wrote it, and it is not just the word for what bears it. */
function giveName({ claim, noun }: Casting, draft: Draft, { reading: { text }, terms, nouns }: Evidence): void {
  const member = draft.members.find((one) => one.field === claim.field.name);
  const [span] = claim.name && !claim.field.isList ? finderIn(text)(claim.name) : [];
  if (!member || !span || span.end - span.start > MAX_NAME_LENGTH) return;
  const typed = quote(text, span);
  const words = terms.filter((term) => overlaps(span, term));
  const isItsNoun = words.every(
    (word) => thingOf(word) === member.wish.art.id || is(word, 'a', 'the', 'my', 'modifier', 'quality'),
  );
  const isNameLike =
    /^\p{Lu}/u.test(typed) ||
    words.every((word) => is(word, 'unknown', 'name')) ||
    terms.some((term) => is(term, 'named')) ||
    nouns.some((other) => other.hold === 'guessed' && other.phrase.determiners.length === 0 && covers(span, other));
  if (isItsNoun || !isNameLike || member.wish.name.toLowerCase() === typed.toLowerCase()) return;
  if (
    noun?.phrase.givenName &&
    noun.hold === 'firm' &&
    !overlaps(span, finderIn(text)(noun.phrase.givenName)[0] ?? span)
  )
    return;
  dismiss(
    draft,
    (other) =>
      other !== member &&
      other.noun !== undefined &&
      other.noun.hold !== 'firm' &&
      covers(span, other.noun.phrase.head),
  );
  member.wish = { ...member.wish, name: typed === typed.toLowerCase() ? capitalise(typed, 'en') : typed };
  if (!words.some((word) => word === noun?.phrase.head)) draft.recast.push(span);
}
