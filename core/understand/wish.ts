import pluralize from 'pluralize';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { canWear } from '../../assets-gen/sprites/draw.ts';
import { MAX_COUNT, type Wish } from '../schema/brief-base.ts';
import { type Art, MAX_NAME_LENGTH } from '../schema/vocabulary.ts';
import { capitalise } from '../theme/grammar.ts';
import { STAND_INS } from '../theme/stand-ins.ts';
import { cut } from './notes.ts';
import { categoryOf, isRoyal } from './nouns.ts';
import { isEmoji, type NounPhrase } from './phrases.ts';
import type { Reading } from './reading.ts';
import type { Part } from './sense.ts';
import { is, quote, type Term, thingOf } from './term.ts';

/** The hat that hints at a costume, for an animal that cannot wear the whole of it. */
const COSTUME_HATS: Record<string, Art['hat']> = {
  pirate: 'pirate-hat',
  wizard: 'wizard-hat',
  witch: 'wizard-hat',
  farmer: 'straw-hat',
  cowboy: 'cowboy-hat',
  santa: 'santa-hat',
  knight: 'helmet',
  astronaut: 'helmet',
  king: 'crown',
  queen: 'crown',
  prince: 'crown',
  princess: 'crown',
};

const SPARES: Record<Part, readonly [string, ...string[]]> = {
  ...STAND_INS,
  crop: ['sprout', 'herb', 'leaf', 'bush'],
  animal: ['guinea-pig', 'wombat', 'capybara', 'quokka'],
  tower: ['cannon', 'catapult', 'archer', 'wizard'],
};

/** Turns a noun phrase into a picture, a name and a count. `taken` holds the pictures already cast. */
export function wishFor(phrase: NounPhrase, part: Part, taken: ReadonlySet<string>, reading: Reading): Wish {
  const { text, notebook } = reading;
  const about = quote(text, phrase);
  const { head, words, outfit, count, givenName } = phrase;
  const listed = thingOf(head) ?? words.map(thingOf).findLast((id) => id !== undefined);
  // With no article before it, an unlisted hero is somebody's name.
  const isSomebody = part === 'hero' && phrase.determiners.length === 0 && reading.tongue === 'en' && !phrase.plural;
  const isNameOnly =
    isSomebody &&
    (listed === undefined ||
      (head.sense.is === 'thing' && head.sense.standIn && /^(plant|nature)$/.test(categoryOf(listed) ?? '')));
  const id = (isNameOnly ? 'explorer' : listed) ?? SPARES[part].find((spare) => !taken.has(spare)) ?? SPARES[part][0];
  const isUnknownKind = reading.tongue === 'vi' && words.some((word) => is(word, 'unknown'));
  if (head.sense.is !== 'thing' || head.sense.standIn || isUnknownKind) {
    const names = findThing(id)?.names;
    notebook.noPicture(about, { en: names?.en[0] ?? id, vi: names?.vi[0] ?? id });
  }
  const art: Art = { id };
  const costume = thingOf(outfit);
  if (costume !== undefined) {
    const hat = COSTUME_HATS[costume];
    if (canWear(id)) art.outfit = costume;
    else if (!isRoyal(costume)) notebook.noOutfit(about);
    if (!art.outfit && hat) art.hat = hat;
  }
  for (const { sense } of words) {
    if (sense.is === 'modifier') Object.assign(art, sense.art);
    if (sense.is === 'hat') art.hat = sense.hat;
  }
  const name = givenName ? notebook.shorten(givenName, MAX_NAME_LENGTH) : nameOf(phrase, reading);
  const isCounted = count !== undefined && !['hero', 'friend', 'boss', 'crop', 'tower'].includes(part);
  const counted = quote(text, phrase.determiners.find((term) => is(term, 'number')) ?? phrase, phrase);
  return { art, name, ...(isCounted && { count: notebook.clamp(counted, count, MAX_COUNT) }) };
}

/** The maker's own words, singular and rightly spelt: "pink dragons" is "Pink Dragon". */
function nameOf({ words, head, outfit, start, end }: NounPhrase, { tongue, language }: Reading): string {
  const spell = (word: Term): string => {
    const thing = findThing(thingOf(word) ?? '');
    const isDescribed = word.sense.is === 'thing' && word.sense.described;
    if (thing && (isDescribed || isEmoji(word) || tongue === 'abroad')) return thing.names[language][0];
    if (thing?.names.en.includes(pluralize.singular(word.phrase)) && word.phrase !== thing.names.en[0])
      return pluralize.singular(word.phrase);
    if (is(word, 'unknown')) return word.plural ? pluralize.singular(word.text.toLowerCase()) : word.text.toLowerCase();
    const typed = word.text.toLowerCase();
    // "Thạch Sanh" is somebody, and keeps both capitals.
    if (word.sense.is === 'thing' && word.sense.standIn && /^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+$/u.test(word.text))
      return word.text;
    return typed.replaceAll('-', ' ') === word.phrase ? typed.replace(/^màu /, '') : word.phrase.replace(/^màu /, '');
  };
  const kept = words.filter(
    (word) =>
      word.start >= start &&
      word.end <= end &&
      (is(word, 'thing', 'unknown', 'modifier') ||
        (is(word, 'temper') && (tongue === 'vi' || word.start < head.start))),
  );
  const short = kept.filter((word) => word === head || word === outfit);
  const full = (tongue === 'abroad' ? short : kept).map(spell).join(' ');
  const name = full.length > MAX_NAME_LENGTH ? short.map(spell).join(' ') : full;
  return cut(capitalise(name, language), MAX_NAME_LENGTH);
}
