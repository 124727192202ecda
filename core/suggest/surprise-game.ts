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
import type { Language, Place, Role } from '../schema/vocabulary.ts';
import { isFearsome, isHarmful } from '../understand/nouns.ts';
import { BOSSES, type Noun, noun, PLACE_WORDS, sentenceCase, type Words } from './phrases.ts';
import { casts } from './proposal.ts';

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
const POOLS = {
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
} satisfies Partial<Record<Role, readonly Noun[]>>;

type Part = keyof typeof POOLS;

/** Drawing a part casts it: the game must then have it. */
type Pattern = (cast: (part: Part) => Noun, at: Words) => Words;

const PATTERNS: Record<KindName, readonly Pattern[]> = {
  platformer: [
    (cast, at) => ({
      en: `${cast('hero').a} collects ${cast('pickup').many} ${at.en}, watch out for ${cast('enemy').many}`,
      vi: `${cast('hero').vi} nhặt ${cast('pickup').vi} ${at.vi}, coi chừng ${cast('enemy').vi}`,
    }),
    (cast, at) => ({
      en: `${cast('hero').a} jumps over ${cast('enemy').many} ${at.en} to rescue ${cast('friend').a}`,
      vi: `${cast('hero').vi} nhảy qua ${cast('enemy').vi} ${at.vi} để giải cứu ${cast('friend').vi}`,
    }),
    (cast, at) => ({
      en: `${cast('hero').a} gathers ${cast('pickup').many} ${at.en}, with ${cast('boss').a} boss`,
      vi: `${cast('hero').vi} thu thập ${cast('pickup').vi} ${at.vi}, trùm cuối là ${cast('boss').vi}`,
    }),
  ],
  farm: [
    (cast, at) => ({
      en: `${cast('hero').a} grows ${cast('crop').many} and raises ${cast('animal').many} ${at.en}`,
      vi: `${cast('hero').vi} trồng ${cast('crop').vi} và nuôi ${cast('animal').vi} ${at.vi}`,
    }),
    (cast, at) => ({
      en: `${cast('hero').a} runs a farm ${at.en} and grows ${cast('crop').many}`,
      vi: `${cast('hero').vi} làm nông trại ${at.vi}, trồng ${cast('crop').vi}`,
    }),
  ],
  shooter: [
    (cast, at) => ({
      en: `${cast('hero').a} flies and shoots down waves of ${cast('enemy').many} ${at.en}`,
      vi: `${cast('hero').vi} bay ${at.vi} và bắn hạ ${cast('enemy').vi}`,
    }),
    (cast, at) => ({
      en: `a shooter where ${cast('hero').a} fights ${cast('enemy').many} ${at.en}, with ${cast('boss').a} boss`,
      vi: `game bắn súng: ${cast('hero').vi} bắn ${cast('enemy').vi} ${at.vi}, trùm cuối là ${cast('boss').vi}`,
    }),
  ],
  topdown: [
    (cast, at) => ({
      en: `${cast('hero').a} explores rooms ${at.en} and fights ${cast('enemy').many}`,
      vi: `${cast('hero').vi} khám phá các phòng ${at.vi} và đánh ${cast('enemy').vi}`,
    }),
    (cast, at) => ({
      en: `a top-down adventure ${at.en}: ${cast('hero').a} fights ${cast('enemy').many} and finds ${cast('pickup').many}`,
      vi: `phiêu lưu nhìn từ trên xuống: ${cast('hero').vi} đánh ${cast('enemy').vi} và nhặt ${cast('pickup').vi} ${at.vi}`,
    }),
  ],
  survivor: [
    (cast, at) => ({
      en: `${cast('hero').a} survives hordes of ${cast('enemy').many} ${at.en}`,
      vi: `${cast('hero').vi} sống sót giữa bầy ${cast('enemy').vi} ${at.vi}`,
    }),
    (cast, at) => ({
      en: `${cast('hero').a} survives a swarm of ${cast('enemy').many} ${at.en} and collects ${cast('pickup').many}`,
      vi: `${cast('hero').vi} sinh tồn giữa bầy ${cast('enemy').vi} ${at.vi} và nhặt ${cast('pickup').vi}`,
    }),
  ],
};

export interface Draft {
  sentence: string;
  place: Place;
  parts: Map<Part, Noun>;
}

export function draftSentence(kind: KindName, language: Language, random: Random): Draft {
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

export function isTrueToDraft({ sentence, place, parts }: Draft, kind: KindName, language: Language): boolean {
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
