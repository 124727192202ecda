import distance from 'damerau-levenshtein';
import pluralize from 'pluralize';
import { THINGS } from '../../assets-gen/sprites/catalogue.ts';
import { RELATIVES } from '../../assets-gen/sprites/relatives.ts';
import type { Category, Names } from '../../assets-gen/sprites/types.ts';
import { foldForSearch } from '../library/search.ts';
import { Language } from '../schema/vocabulary.ts';
import { capitalise } from '../theme/grammar.ts';

const GROUPS = {
  animal: 'animals',
  person: 'people',
  monster: 'monsters',
  machine: 'machines',
  vehicle: 'machines',
  food: 'food',
  plant: 'nature',
  nature: 'nature',
  treasure: 'treasure',
  toy: 'toys',
  household: 'home',
  clothing: 'home',
  tool: 'tools',
  weapon: 'tools',
  fixture: 'tools',
  building: 'buildings',
} as const satisfies Record<Category, string>;

export type Group = (typeof GROUPS)[Category];

export interface GalleryThing {
  id: string;
  group: Group;
  names: Record<Language, string>;
}

/** Everything that a maker can name. Of the fixtures, that is only the spikes. */
const NAMEABLE = THINGS.filter(({ id, category }) => category !== 'fixture' || id === 'spikes');

const SHOWN = new Map(
  NAMEABLE.map(({ id, category, names }): [string, GalleryThing] => [
    id,
    { id, group: GROUPS[category], names: { en: capitalise(names.en[0], 'en'), vi: capitalise(names.vi[0], 'vi') } },
  ]),
);

interface Spelling {
  text: string;
  folded: string;
  words: string[];
}

interface Entry extends Spelling {
  id: string;
  language: Language;
  /** Below 1, so that it only orders equally good matches: a usual name, a lesser one, a relative's. */
  remoteness: number;
}

function spell(typed: string): Spelling {
  const text = typed
    .normalize('NFC')
    .toLowerCase()
    .replace(/['’]|\p{Variation_Selector}/gu, '')
    .replace(/[\s\p{P}]+/gu, ' ')
    .trim();
  const folded = foldForSearch(text);
  return { text, folded, words: folded.split(' ') };
}

function listEntries(): Entry[] {
  const named = (id: string, names: Names, remoteness: number): Entry[] =>
    Language.options.flatMap((language) =>
      names[language].map((name, index) => ({ ...spell(name), id, language, remoteness: remoteness + (index && 0.1) })),
    );
  return [
    ...NAMEABLE.flatMap(({ id, names }) => named(id, names, 0)),
    ...NAMEABLE.flatMap(({ id, emoji }) => (emoji ? named(id, { en: [emoji], vi: [emoji] }, 0) : [])),
    ...RELATIVES.flatMap(({ nearest, names }) => named(nearest, names, 0.6)),
  ];
}

let entries: Entry[] | undefined;

/** Lower is closer. */
type Measure = (entry: Entry, asked: Spelling) => number | undefined;

const asSpelt: Measure = ({ text, folded, words }, asked) => {
  if (text === asked.text) return 0;
  if (!asked.words.every((part) => words.some((word) => word.startsWith(part)))) return undefined;
  const hasOtherMarks = asked.text !== asked.folded && !text.includes(asked.text);
  const closeness = folded === asked.folded ? 1 : asked.words.every((part) => words.includes(part)) ? 2 : 3;
  return closeness + (hasOtherMarks ? 3 : 0);
};

const asWholeName: Measure = (entry, asked) => (entry.folded === asked.folded ? asSpelt(entry, asked) : undefined);

const asMistyped: Measure = ({ folded, words }, { folded: asked }) => {
  const allowed = asked.length < 3 ? 0 : asked.length < 6 ? 1 : 2;
  // The distance is slow to work out, and most names are plainly too far.
  const isFar = (name: string): boolean =>
    Math.abs(name.length - asked.length) > allowed ||
    [...asked].filter((letter) => !name.includes(letter)).length > allowed;
  const slips = (name: string): number => (isFar(name) ? Number.POSITIVE_INFINITY : distance(name, asked).steps);
  const least = Math.min(slips(folded), ...(words.length > 1 ? words.map((word) => slips(word) + 0.5) : []));
  return least < allowed + 1 ? 2 * least : undefined;
};

function ranked(measure: Measure, asked: Spelling, language: Language): GalleryThing[] {
  entries ??= listEntries();
  const found = entries.flatMap((entry) => {
    const closeness = measure(entry, asked);
    if (closeness === undefined) return [];
    return { id: entry.id, rank: closeness + entry.remoteness + (entry.language === language ? 0 : 0.2) };
  });
  const ids = new Set(found.sort((a, b) => a.rank - b.rank).map(({ id }) => id));
  return [...ids].flatMap((id) => SHOWN.get(id) ?? []);
}

/** Words that people put before a noun, and that most names leave out. */
const ARTICLE = /^(an?|the|con|chú|chu|cái|cai|chiếc|chiec|quả|qua|trái|trai) /;

/** The best match first, by any name in either language; `language` only breaks ties. With no words, everything. */
export function searchGallery(search: string, language: Language): GalleryThing[] {
  if (search.trim() === '') return [...SHOWN.values()];
  const typed = spell(search);
  if (typed.folded.trim() === '') return [];
  const bare = spell(typed.text.replace(ARTICLE, ''));
  const single = spell(pluralize.singular(bare.text) || bare.text);
  const tries: [Measure, Spelling][] = [
    [asSpelt, typed],
    [asSpelt, bare],
    [asSpelt, single],
    [asMistyped, bare],
    // "Big pink dragon" is a dragon, and so is "rồng hồng".
    ...(language === 'en' ? single.text.split(' ').reverse() : single.text.split(' ')).map(
      (word): [Measure, Spelling] => [asWholeName, spell(word)],
    ),
  ];
  for (const [measure, asked] of tries) {
    const things = ranked(measure, asked, language);
    if (things.length > 0) return things;
  }
  return [];
}
