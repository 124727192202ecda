import { isDeepStrictEqual } from 'node:util';
import type { Character } from '../schema/memory.ts';
import { ALLOWED } from '../suggest/choices.ts';
import { cleanText } from '../understand/clean.ts';
import { gatherEvidence } from '../understand/evidence.ts';
import { is } from '../understand/term.ts';
import { overlaps } from '../understand/tokens.ts';
import { guessIntent, type Intent } from '../understand/tweak/intent.ts';
import { type ReadTweak, readTweak } from '../understand/tweak/read.ts';
import type { Request } from '../understand/tweak/request.ts';
import type { Member, Scene } from '../understand/tweak/scene.ts';
import { isName } from './amendments.ts';
import { isDoubtful } from './fixes.ts';
import { termsOf } from './hear-character.ts';
import { hearMeaning } from './hear-meaning.ts';
import { type Held, Known, speciesOf } from './known.ts';
import { learntWords } from './learnt-words.ts';
import { wordsLike } from './patterns.ts';
import { type Exchange, idsOf } from './read.ts';
import { findReferences, rewrite } from './references.ts';
import { nameKey } from './slots.ts';
import { asTyped, inPlaceOf, Speller, type StandIn, standInFor } from './spell-out.ts';
import { requestsFor } from './tastes.ts';
import { hearTellings, languageOf } from './tellings.ts';

const HOSTILE = wordsLike(
  String.raw`enem\w+|villains?|bad\w*|foes?|rivals?|chas\w+|attack\w*|evil|kẻ thù|địch|đối thủ|đuổi|ác`,
);

export interface RememberedTweak extends Exchange {
  read: ReadTweak;
  /** The words only tell of the maker, so that it is no fault if they change nothing. */
  onlyTells: boolean;
}

/** Pure. Undefined where memory has nothing to do with the words. `sentence` is the one that the game was made from. */
export function readTweakRemembering(
  typed: string,
  scene: Scene,
  sentence: string,
  facts: readonly Held[],
): RememberedTweak | undefined {
  const known = new Known(facts);
  const text = cleanText(typed);
  const language = languageOf(text, known);
  const nothing: ReadTweak = { requests: [], notes: [], unread: [], kept: [], language, text };
  // A name that is remembered was not misread, though the phrasebook alone does not know it.
  const strangers = { ...scene, cast: scene.cast.filter(({ name }) => !known.named(name)) };
  const meant = isOfSomeone(text, sentence) ? undefined : hearMeaning(text, language, sentence, strangers);
  if (meant?.requests.length) {
    const more = meant.rest === '' ? undefined : readTweakRemembering(meant.rest, scene, sentence, facts);
    const read = more?.read ?? (meant.rest === '' ? nothing : readTweak(meant.rest, scene));
    const requests = [...meant.requests, ...read.requests];
    return { used: [], lessons: [], ...more, read: { ...read, requests, language, text }, onlyTells: false };
  }
  const isOfStock = (name: string): boolean =>
    !known.named(name) && !isOfSomeone(name, sentence) && scene.cast.some((member) => member.name === name);
  const heard = hearTellings(text, new Known(facts), 'lasting');
  // "Slime is a dragon" speaks of this game's slimes.
  const isOfGame = heard.tellings.some(
    ({ beliefs: [first, link] }) => first?.type === 'character' && !link && isOfStock(first.name),
  );
  const { tellings, rest } = isOfGame ? { tellings: [], rest: text } : hearTellings(text, known, 'lasting');
  const standIns = rest === '' ? [] : standInsFor(rest, scene, known);
  if (tellings.length + standIns.length === 0) return undefined;
  const told = tellings.flatMap(({ words, beliefs }) =>
    beliefs.flatMap((belief) =>
      belief.type === 'taste'
        ? requestsFor(belief, words, scene)
        : belief.type === 'character'
          ? recast(belief, words, scene, beliefs.length > 1)
          : [],
    ),
  );
  const spelt = rewrite(rest, standIns);
  const read = rest === '' ? nothing : readTweak(spelt, scene);
  const typedAs = (words: string): string => asTyped(words, standIns, rest);
  const asked = read.requests
    .map((request) => ({ ...withRemembered(request, standIns, rest, scene), words: typedAs(request.words) }))
    .flatMap((request) =>
      withName(
        request,
        standIns.map(({ wish }) => wish.name),
      ),
    );
  if (spelt === text && tellings.length === 0 && isDeepStrictEqual(asked, read.requests)) return undefined;
  const notes = read.notes.map((note) => ({ ...note, about: typedAs(note.about), message: typedAs(note.message) }));
  return {
    read: { ...read, requests: [...told, ...asked], notes, unread: read.unread.map(typedAs), text },
    used: idsOf(standIns.flatMap(({ through }) => through)),
    lessons: tellings,
    onlyTells: rest === '',
  };
}

/** "Miso in space" asks for another game, and "my cat Miso is orange" for none. */
export function intentRemembering(typed: string, scene: Scene, facts: readonly Held[]): Intent {
  const known = new Known(facts);
  const { rest } = hearTellings(typed, known, 'lasting');
  return rest === '' ? 'change' : guessIntent(rewrite(rest, standInsFor(rest, scene, known)), scene);
}

/** Whether the words open with one that the sentence used as a name, though nothing was known of its bearer. */
function isOfSomeone(words: string, sentence: string): boolean {
  if (!/^\p{Lu}/u.test(words) || sentence === '') return false;
  return gatherEvidence(sentence).nouns.some((noun) => {
    const { givenName, determiners, plural, head } = noun.phrase;
    const name = givenName ?? (isDoubtful(noun) && determiners.length === 0 && !plural ? head.text : undefined);
    return name !== undefined && `${nameKey(words)} `.startsWith(`${nameKey(name)} `);
  });
}

/** Whoever is in the game already is called by their name, which the reader of changes knows. */
function standInsFor(text: string, scene: Scene, known: Known): StandIn[] {
  if (known.all('character').length + known.all('correction').length === 0) return [];
  const language = languageOf(text, known);
  const terms = termsOf(text, language);
  const speller = new Speller(language, [
    ...scene.cast.map(({ art }) => art.id),
    ...terms.flatMap(({ sense }) => (sense.is === 'thing' ? sense.id : [])),
  ]);
  const isCast = (name: string): boolean => scene.cast.some((member) => nameKey(member.name) === nameKey(name));
  const references = findReferences({ text, language, terms, hasOtherHero: () => false }, known);
  const named = references.flatMap((reference): StandIn[] => {
    const { start, end, character } = reference;
    const lead = text.slice(0, start);
    if (wordsLike('(?:named?|call(?:ed)?|rename|title|tên|gọi)(?: \\S+){0,4} $').test(lead)) return [];
    if (!isCast(character.name)) return [speller.unnamed(reference)];
    const { name, art } = character;
    return [
      {
        start,
        end,
        words: nameKey(text.slice(start, end)) === nameKey(name) ? text.slice(start, end) : name,
        as: { id: art.id, name },
        wish: { name, art },
        through: reference.through,
      },
    ];
  });
  const meant = learntWords('picture', text, terms, known).filter(
    (met) => !isCast(met.fact.belief.word) && !references.some((other) => overlaps(met, other)),
  );
  return [
    ...named,
    ...meant
      .filter((met) => !terms.some((term) => is(term, 'title') && overlaps(term, met)))
      .map((met) => speller.meant(met, text)),
  ];
}

function withRemembered(request: Request, standIns: readonly StandIn[], text: string, { kind }: Scene): Request {
  if (request.ask === 'add') {
    const standIn = request.wish && standInFor(request.wish, standIns);
    if (!request.wish || !standIn) return request;
    // A stranger who is added is an enemy, but not the maker's own cat.
    const isKind = request.role === 'enemy' && standIn.through[0]?.belief.type === 'character' && !HOSTILE.test(text);
    const kindly = (['friend', 'animal'] as const).find((role) => ALLOWED[kind].roles.includes(role));
    return { ...request, role: (isKind && kindly) || request.role, wish: inPlaceOf(request.wish, standIn) };
  }
  if (!('to' in request) || !request.to) return request;
  const standIn = standInFor(request.to, standIns);
  return standIn ? { ...request, to: inPlaceOf(request.to, standIn) } : request;
}

/** A hero who is swapped for another of the same species would keep their name. */
function withName(request: Request, names: readonly string[]): Request[] {
  if (request.ask !== 'swap' || request.who.role !== 'hero' || !request.to || !names.includes(request.to.name))
    return [request];
  return [request, { ask: 'rename', words: request.words, who: { role: 'hero' }, text: request.to.name }];
}

/** Whoever bears the name looks as was told. The maker's own also take the place of a nameless hero of their species. */
function recast({ name, art }: Character, words: string, { cast }: Scene, isOwned: boolean): Request[] {
  const isNameless = ({ role, name, art: { id, own } }: Member): boolean =>
    isOwned && role === 'hero' && !own && speciesOf(id) === speciesOf(art.id) && !isName(name);
  const member = cast.find((each) => nameKey(each.name) === nameKey(name)) ?? cast.find(isNameless);
  if (!member || isDeepStrictEqual([member.name, member.art], [name, art])) return [];
  const who = { role: member.role, name: member.name, picture: member.art.id };
  return withName({ ask: 'swap', words, who, to: { name, art } }, member.name === name ? [] : [name]);
}
