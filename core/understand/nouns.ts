import { findThing, THINGS } from '../../assets-gen/sprites/catalogue.ts';
import { foreignNames } from '../../assets-gen/sprites/names.ts';
import { RELATIVES } from '../../assets-gen/sprites/relatives.ts';
import type { Category } from '../../assets-gen/sprites/types.ts';
import type { Meaning } from './lexicon.ts';
import type { Tongue } from './sense.ts';

const MOST_SPOKEN = ['es', 'fr', 'pt', 'de', 'it', 'ru', 'zh', 'ja'];
const LIVELY: readonly Category[] = ['animal', 'person', 'monster', 'machine', 'vehicle'];
const FEARSOME =
  /^(wolf|shark|crocodile|snake|cobra|spider|scorpion|wasp|hawk|eagle|vulture|hyena|piranha|rat|crow|witch|thief)$/;
const HARMFUL =
  /\b(spikes?|cactus|flame|fire|lava|bomb|firecracker|lightning|explosion|comet|meteor|saw|trap|mousetrap|tornado|rock|thorns?|mine|cobweb|poop|icicle|asteroid|fireball)\b/;

/** The nouns of a language, all from the catalogue. A thing's usual name comes before another's lesser one. */
export function nounsOf(tongue: Tongue): Meaning[] {
  const things = THINGS.filter(({ id, category }) => category !== 'fixture' || id === 'spikes');
  const noun = (id: string, phrase: string): Meaning => ({ sense: { is: 'thing', id }, phrase });
  if (tongue === 'abroad') {
    // Where languages share a spelling, the more spoken one wins.
    const byLanguage = foreignNames();
    const languages = [...new Set([...MOST_SPOKEN, ...Object.keys(byLanguage)])].map((tag) => byLanguage[tag] ?? {});
    return languages.flatMap((names) => things.flatMap(({ id }) => names[id]?.map((name) => noun(id, name)) ?? []));
  }
  return [
    ...things.map(({ id, names }) => noun(id, names[tongue][0])),
    ...things.flatMap(({ id, names }) => names[tongue].slice(1).map((name) => noun(id, name))),
    ...things.flatMap(({ id, emoji }) => (emoji ? noun(id, emoji) : [])),
    ...RELATIVES.flatMap(({ names, nearest }) =>
      names[tongue].map((phrase): Meaning => ({ sense: { is: 'thing', id: nearest, standIn: true }, phrase })),
    ),
  ];
}

export function categoryOf(id: string | undefined): Category | undefined {
  return id === undefined ? undefined : findThing(id)?.category;
}

/** Whether it gets about by itself, and so makes an enemy rather than a hazard or a pickup. */
export function isLively(id: string | undefined): boolean {
  return LIVELY.some((category) => category === categoryOf(id));
}

/** Whether stories mostly have it as the danger. */
export function isFearsome(id: string): boolean {
  return FEARSOME.test(id) || (categoryOf(id) === 'monster' && !/^(robot|snowman|mermaid|ghost|alien)$/.test(id));
}

/** Whether a crown is costume enough. */
export function isRoyal(id: string | undefined): boolean {
  return /^(king|queen|prince|princess)$/.test(id ?? '');
}

/** Whether nobody would want to pick it up. */
export function isHarmful(id: string | undefined): boolean {
  return id !== undefined && HARMFUL.test(id);
}
