import { PLACES } from '../../assets-gen/look.ts';
import { createRandom, type Random } from '../../assets-gen/random.ts';
import { THINGS } from '../../assets-gen/sprites/catalogue.ts';
import { PRODUCE } from '../../assets-gen/sprites/tables/produce.ts';
import { TREATS } from '../../assets-gen/sprites/tables/treats.ts';
import type { Thing } from '../../assets-gen/sprites/types.ts';
import { PlayseedError } from '../errors.ts';
import { LIVESTOCK } from '../kinds/farm/read/species.ts';
import { makeGame } from '../make.ts';
import { KindName } from '../schema/brief.ts';
import type { Language, Place } from '../schema/vocabulary.ts';
import { isFearsome, isHarmful } from '../understand/nouns.ts';
import { BOSSES, type Noun, noun, PLACE_WORDS, sentenceCase } from './phrases.ts';
import { casts } from './proposal.ts';
import { PATTERNS, type Part } from './surprise-patterns.ts';

const MOST_TRIES = 40;

/** Names of one word are those that most people know. */
function pool(things: readonly Thing[], fits: (thing: Thing) => boolean = () => true): Noun[] {
  return things.filter((thing) => !thing.names.en[0].includes(' ') && fits(thing)).map(({ id }) => noun(id));
}

/** The catalogue counts these among its monsters, but they make odd company for a sentence. */
const NO_FOES = /^(poop|smiley|brain|eye|tooth|lips|hand|foot|nose|ear|moai)$/;

const HEROES = pool(
  THINGS,
  ({ id, category, motion }) =>
    (category === 'animal' || category === 'person') && /walk|trot|hop|flap/.test(motion) && !isFearsome(id),
);
const POOLS: Record<Part, readonly Noun[]> = {
  hero: HEROES,
  friend: HEROES,
  enemy: pool(THINGS, ({ id }) => isFearsome(id) && !NO_FOES.test(id)),
  boss: BOSSES,
  pickup: pool(
    [...TREATS, ...PRODUCE, ...THINGS.filter(({ category }) => category === 'treasure')],
    ({ id }) => !isHarmful(id),
  ),
  crop: pool(PRODUCE),
  animal: pool(THINGS, ({ id }) => LIVESTOCK.has(id)),
  tower: HEROES,
};

interface Draft {
  sentence: string;
  place: Place;
  parts: Map<Part, Noun>;
}

function draftSentence(kind: KindName, language: Language, random: Random): Draft {
  const parts = new Map<Part, Noun>();
  const cast = (part: Part): Noun => {
    const taken = [...parts.values()].map(({ art }) => art.id);
    const who = parts.get(part) ?? random.pick(POOLS[part].filter(({ art }) => !taken.includes(art.id)));
    parts.set(part, who);
    return who;
  };
  const place = random.pick(PLACES);
  return { sentence: sentenceCase(random.pick(PATTERNS[kind])(cast, PLACE_WORDS[place].at)[language]), place, parts };
}

function isTrueToDraft({ sentence, place, parts }: Draft, kind: KindName, language: Language): boolean {
  const { game, notes } = makeGame(sentence);
  const isCast = [...parts].every(([part, { art }]) => casts(part, art)(game, []));
  return isCast && notes.length === 0 && game.kind === kind && game.language === language && game.look.place === place;
}

/** A sentence that has been seen to make the game it tells of, with no note. Seeds in a row take the kinds in turn. */
export function surpriseSentence(language: Language, seed: number): string {
  const kind = KindName.options[seed % KindName.options.length] ?? 'platformer';
  const random = createRandom(seed, 'surprise');
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const draft = draftSentence(kind, language, random);
    if (isTrueToDraft(draft, kind, language)) return draft.sentence;
  }
  throw new PlayseedError('unsupported', 'No surprise was found. Try again.');
}
