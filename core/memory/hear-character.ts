import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { canWear } from '../../assets-gen/sprites/draw.ts';
import { TINTS } from '../../assets-gen/sprites/types.ts';
import type { Belief } from '../schema/memory.ts';
import { Art, type Language, MAX_NAME_LENGTH } from '../schema/vocabulary.ts';
import { capitalise } from '../theme/grammar.ts';
import { isEnglishWord } from '../understand/dictionary.ts';
import { categoryOf, isLively } from '../understand/nouns.ts';
import { readTerms, split } from '../understand/read-terms.ts';
import { ADJECTIVES, hasFrame, is, type Term, thingOf } from '../understand/term.ts';
import { KIN_PICTURES, kinPattern, relationsOf } from './kin.ts';
import { type Known, speciesOf } from './known.ts';
import { ME, wordsLike } from './patterns.ts';

const MOST_UNKNOWN_WORDS = 2;
const WORD = String.raw`\p{L}[\p{L}\p{N}-]*`;
const CAPITALS = String.raw`(?:(?:Mrs?|Ms|Dr)\. )?\p{Lu}[\p{L}\p{N}-]*(?: \p{Lu}[\p{L}\p{N}-]*){0,2}`;
const SOMEONE = `(?<of>${WORD}(?: ${WORD})??)`;
const AGE = '(?:(?:little|big|baby|older|younger|new) )?';

/** How a clause says whose someone is. Each is cut out of it, leaving the name and the description. */
const OWNERS: Record<Language, RegExp[]> = {
  en: [
    wordsLike(`(?:my|our|(?:i|we)(?: have|'ve)(?: got)? an?) ${AGE}(?<kin>${kinPattern('en')})(?:'s)?`),
    wordsLike(`(?<=^|is |, )${SOMEONE}(?:'s| has an?) ${AGE}(?<kin>${kinPattern('en')})(?:'s)?`),
    wordsLike(`the (?<kin>${kinPattern('en')}) of (?<of>${WORD})`),
    wordsLike(`my|our|(?:i|we)(?: have|'ve)(?: got)?(?= an? )`),
  ],
  vi: [
    wordsLike(`(?<kin>${kinPattern('vi')}) (?:của |nhà )?(?:${ME})(?! mèo| chó)(?= là| tên| màu|,|$)`),
    wordsLike(`(?<kin>${kinPattern('vi')}) của (?!(?:${ME})(?: |$))${SOMEONE}(?= là| tên|,|$)`),
    wordsLike(`^(?:(?:${ME})|${SOMEONE}) có (?:một )?(?:người |đứa |cậu |cô )?(?<kin>${kinPattern('vi')})(?= tên| là)`),
    wordsLike(`^(?:nhà )?(?:${ME}) (?:có|nuôi)|(?:của|nhà) (?:${ME})`),
  ],
};
const STATES = {
  en: wordsLike(`is|has|have|named|called|meet|(?:i|we)'ve`),
  vi: wordsLike('là|tên|màu|có|nuôi'),
};
const IS = { en: wordsLike('is'), vi: wordsLike('là|màu') };
const ANNOUNCES = { en: wordsLike('named|called|name is'), vi: wordsLike('tên là|tên|gọi là') };
const GLUE = {
  en: wordsLike(
    `this|that|there|meet|now|really|actually|also|always|pet|fur|who|he's|she's|it's|he|she|it|his|her|i`,
    'g',
  ),
  vi: wordsLike('đây|đó|nó|giờ|bây giờ|bộ lông|lông|rồi|nhé|nha|đấy|rất|có|ấy|một|con|chú|bé', 'g'),
};

/** What a clause that only tells of someone says: "my cat Miso is orange", "Tofu là em trai của Miso". */
export function hearCharacter(clause: string, language: Language, known: Known, isAsked: boolean): Belief[] {
  if (!STATES[language].test(clause)) return [];
  const owner = OWNERS[language].map((pattern) => pattern.exec(clause)).find(Boolean);
  // "A narwhal named Gerald" is only someone in a game, unless the words are given to be remembered.
  if (!owner && !isAsked && (!IS[language].test(clause) || ANNOUNCES[language].test(clause))) return [];
  const { kin, of: typedOwner } = owner?.groups ?? {};
  if (typedOwner && !known.named(typedOwner) && !isGivenName(typedOwner, language)) return [];
  const said = (owner ? clause.replace(owner[0], ' ') : clause).replace(/\s+/g, ' ').trim();
  const { name: typed, rest } = takeName(said, language, known, Boolean(owner));
  const look = describe(rest, language);
  if (!look) return [];
  const of = typedOwner ? (known.named(typedOwner)?.character.name ?? asName(typedOwner)) : null;
  const relation = owner && (kin ? relationsOf(kin)[0] : look.first && speciesOf(look.first));
  const before = (typed ? known.named(typed) : relation ? known.related(of, [relation]) : undefined)?.character;
  const name = before?.name ?? (typed && asName(typed));
  if (!name || name.length > MAX_NAME_LENGTH || (owner && !relation)) return [];
  const isDescribed = look.id !== undefined || Object.keys(look.worn).length > 0;
  // "Miso is a pirate" is the idea for a game, and "Rain is a problem" tells of nobody.
  const isPlayingAt = !owner && categoryOf(look.id) === 'person' && before && categoryOf(before.art.id) !== 'person';
  if (isPlayingAt || (!owner && !(before ? isDescribed : look.id)) || (!typed && !isDescribed)) return [];
  const relative = of === null ? KIN_PICTURES[relation ?? ''] : known.named(of)?.character.art.id;
  const usual = relative && findThing(relative) ? speciesOf(relative) : 'explorer';
  const art = restyled(before?.art ?? { id: usual }, { ...look.worn, id: look.id });
  return [{ type: 'character', name, art }, ...(relation ? [{ type: 'link', of, relation, name } as const] : [])];
}

/** What is said now is put over what was known. Another species starts afresh, and a drawing stays the drawing. */
export function restyled(was: Art, { id, ...worn }: Partial<Art>): Art {
  if (id && !was.own && speciesOf(id) !== speciesOf(was.id)) return Art.parse({ id, ...worn });
  const isPlain = !id || was.own || id === speciesOf(id);
  const { tint, ...untinted } = was;
  if (!isPlain) return Art.parse({ ...untinted, id, ...worn });
  const isColoured = TINTS.some((colour) => was.id.startsWith(`${colour}-`));
  return Art.parse({ ...was, ...(worn.tint && isColoured && { id: speciesOf(was.id) }), ...worn });
}

/** Not a word for a creature, a part or a piece of grammar, which a capital does not make into a name. */
export function isGivenName(words: string, language: Language): boolean {
  const terms = termsOf(words.toLowerCase(), language);
  const isTaken = (term: Term): boolean =>
    !term.guessed &&
    (is(term, 'part', 'player', 'them', 'the', 'a', 'my', 'classifier', 'game', 'kind', 'nothing', 'titled') ||
      (isLively(thingOf(term)) && term.sense.is === 'thing' && !term.sense.standIn));
  // "Pink Dragon" describes, though "Pink" alone may be a name.
  const nouns = terms.length > 1 ? terms.filter((term) => !is(term, 'modifier')) : terms;
  return /\p{L}/u.test(words) && !(nouns.length > 0 && nouns.every(isTaken));
}

function takeName(said: string, language: Language, known: Known, isOwned: boolean): { name?: string; rest: string } {
  const cue = ANNOUNCES[language].exec(said);
  const take = (name: string, from: number, lead = 0): { name: string; rest: string } => ({
    name: name.replaceAll('"', ''),
    rest: `${said.slice(0, from - lead)} ${said.slice(from + name.length)}`,
  });
  if (cue) {
    const from = cue.index + cue[0].length + 1;
    const name = new RegExp(`^(?:"[^"]+"|${CAPITALS}|${WORD})`, 'u').exec(said.slice(from))?.[0];
    if (name) return take(name, from, cue[0].length + 1);
  }
  const masked = said.replace(GLUE[language], (glue) => ' '.repeat(glue.length));
  for (const { 0: name, index } of masked.matchAll(new RegExp(String.raw`(?<!\p{L})${CAPITALS}`, 'gu'))) {
    const [first = '', ...others] = name.split(' ');
    // "Mèo Miso": the first word has its capital only for being first.
    const skip = index === 0 && others.length > 0 && !known.named(name) && !isGivenName(first, language);
    const isName = known.named(name) || isGivenName(name, language) || (isOwned && index > 0);
    if (isName) return skip ? take(others.join(' '), first.length + 1) : take(name, index);
  }
  for (const { 0: word, index } of masked.matchAll(new RegExp(WORD, 'gu'))) {
    const after = said.slice(index + word.length);
    const isSubject = /^ (is|là|màu) /.test(`${after} `);
    const isOdd = !isEnglishWord(word) && /^[a-z]{3,}$/.test(word) && isGivenName(word, language);
    const isStrange = isOdd && termsOf(word, language).every((term) => is(term, 'unknown') || term.guessed);
    const isPlaced = isOwned && isSubject && language === 'en' && isGivenName(word, language);
    if (((known.named(word) || isStrange) && (isOwned || (index === 0 && isSubject))) || isPlaced)
      return take(word, index);
  }
  return { rest: said };
}

/** Undefined if the words do more than describe. `first` is the first creature that they name, and `id` the most exact. */
function describe(words: string, language: Language): { first?: string; id?: string; worn: Partial<Art> } | undefined {
  const terms = termsOf(words.replace(GLUE[language], ' ').replaceAll("'s", ''), language);
  const describes = (term: Term): boolean =>
    !term.negated &&
    (is(
      term,
      'thing',
      'hat',
      'unknown',
      'a',
      'classifier',
      'with',
      'and',
      'comma',
      'filler',
      'colours',
      ...ADJECTIVES,
    ) ||
      hasFrame(term, 'be', 'wear') ||
      (term.sense.is === 'number' && term.sense.value === 1) ||
      (term.sense.is === 'quantity' && term.sense.unit === 'years'));
  if (!terms.every(describes) || terms.filter((term) => is(term, 'unknown')).length > MOST_UNKNOWN_WORDS)
    return undefined;
  const worn: Partial<Art> = {};
  for (const { sense } of terms)
    Object.assign(worn, sense.is === 'modifier' ? sense.art : sense.is === 'hat' && { hat: sense.hat });
  const things = terms.filter((term) => is(term, 'thing') && !term.guessed);
  const ids = things.flatMap((term) => thingOf(term) ?? []);
  const isFruitsColour =
    ids.includes('orange') &&
    !terms.some((term, at) => thingOf(term) === 'orange' && is(terms[at - 1], 'a') && !terms[at + 1]);
  if (isFruitsColour) worn.tint = 'orange';
  const named = ids.filter((id) => id !== 'orange' || !isFruitsColour);
  if (things.some(({ plural }) => plural) || (named.length > 1 && !named.every(isLively))) return undefined;
  const [person, beast] = [true, false].map((is) => named.findLast((id) => (categoryOf(id) === 'person') === is));
  if (person && beast && canWear(beast)) worn.outfit = person;
  return { first: named[0], id: beast ?? person, worn };
}

export function termsOf(words: string, language: Language): Term[] {
  const text = words.replace(/\s+/g, ' ').trim();
  return text === '' ? [] : readTerms({ ...split(text), tongue: language });
}

function asName(typed: string): string {
  return typed === typed.toLowerCase() ? capitalise(typed, 'en') : typed;
}
