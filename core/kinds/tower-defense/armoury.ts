import { castMember } from '../../assemble/cast.ts';
import { limit } from '../../edit/numbers.ts';
import type { Wish } from '../../schema/brief-base.ts';
import { Job } from '../../schema/catalogue/tower-defense.ts';
import { type Components, components } from '../../schema/components.ts';
import type { CastMember } from '../../schema/game.ts';
import { type Art, type Language, MAX_NAME_LENGTH, type Place } from '../../schema/vocabulary.ts';
import { takenPictures, wishOf } from '../../theme/cast.ts';
import { type Armoury, towersOf } from '../action/towers.ts';

const NUMBERS = {
  rapid: { price: 25, damage: 2, reachTiles: 3.5, everyTicks: 20 },
  long: { price: 40, damage: 10, reachTiles: 6.5, everyTicks: 125 },
  splash: { price: 40, damage: 8, reachTiles: 4, everyTicks: 80 },
  slow: { price: 30, damage: 1, reachTiles: 3.25, everyTicks: 50 },
} as const satisfies Record<Job, object>;

/** Who is known for each job, by picture, outfit or variant. */
const KNOWN_FOR: Record<Job, string> = {
  rapid: 'archer bow arrow turret ninja shuriken slingshot soldier cactus bee hedgehog monkey dagger robot pirate',
  long: `wizard magic-wand ray-gun cowboy sheriff spy elf lighthouse eagle owl giraffe telescope spear trident
    unicorn astronaut alien`,
  splash: `cannon cannonball catapult bomb tank dragon volcano rocket fire flame flame-spirit elephant gorilla bear
    whale pufferfish chef watermelon pumpkin dwarf golem`,
  slow: `ice snowman snowflake ice-spirit ice-cube ice-cream igloo penguin polar-bear yeti jack-frost spider snail
    honey slime turtle sloth jellyfish octopus electric-fan witch`,
};

/** What does each job in a place, in the order of `Job`. */
const USUAL_GUARD = 'archer wizard cannon snowman';
const GUARDS: Partial<Record<Place, string>> = {
  jungle: 'monkey parrot gorilla spider',
  desert: 'cactus cowboy cannon genie',
  beach: 'pirate lighthouse cannon octopus',
  underwater: 'seahorse mermaid pufferfish jellyfish',
  graveyard: 'archer wizard catapult ice-spirit',
  city: 'police-officer spy cannon firefighter',
  space: 'turret astronaut mech ice-spirit',
  sweets: 'lollipop baker cupcake ice-cream',
  house: 'teddy-bear robot toaster electric-fan',
};

/** How a tower's own sort is dressed for another job, or as the hero. */
const KIN: Record<Job | 'chief', { art: Partial<Art>; en: string; vi: string }> = {
  rapid: { art: { hat: 'cap' }, en: 'Quick', vi: 'Nhanh' },
  long: { art: { hat: 'cowboy-hat' }, en: 'Sniper', vi: 'Bắn Tỉa' },
  splash: { art: { variant: 'fire', hat: 'pirate-hat' }, en: 'Bomber', vi: 'Pháo Thủ' },
  slow: { art: { variant: 'ice' }, en: 'Frost', vi: 'Băng' },
  chief: { art: { hat: 'top-hat' }, en: 'Chief', vi: 'Đội Trưởng' },
};

export function dressedAs({ art, name }: Wish, post: keyof typeof KIN, language: Language): Wish {
  const title = language === 'vi' ? `${name} ${KIN[post].vi}` : `${KIN[post].en} ${name}`;
  return { art: { ...art, ...KIN[post].art }, name: title.length <= MAX_NAME_LENGTH ? title : name };
}

function jobsKnownFor({ art: { id, outfit, variant } }: Wish): Job[] {
  return [variant, outfit, id].flatMap((word) =>
    Job.options.filter((job) => word !== undefined && KNOWN_FOR[job].split(/\s+/).includes(word)),
  );
}

function tower(id: string, { art, name }: Wish, job: Job): CastMember {
  return castMember(id, 'tower', 'actor', { art, name }, { tower: { job, builtFor: job, ...NUMBERS[job] } });
}

function jobsLeft(towers: readonly CastMember[]): Job[] {
  return Job.options.filter((job) => !towers.some(({ components: parts }) => parts.tower?.job === job));
}

/** Cats are joined by other cats, but an archer or a cannon by whatever else guards such a place. */
function understudy(job: Job, named: readonly Wish[], place: Place, language: Language, taken: string[]): Wish {
  const model = named[Job.options.indexOf(job) % Math.max(1, named.length)];
  const isSoldiery = named.every(({ art }) =>
    `${USUAL_GUARD} bow catapult turret stone-tower`.split(' ').includes(art.id),
  );
  const locals = [GUARDS[place], USUAL_GUARD].flatMap((ids) => ids?.split(' ')[Job.options.indexOf(job)] ?? []);
  const local = isSoldiery ? locals.find((id) => !taken.includes(id)) : undefined;
  return local ? wishOf(local, language) : dressedAs(model ?? wishOf('stone-tower', language), job, language);
}

export const ARMOURY: Armoury = {
  most: 6,
  muster(brief, { place }) {
    const { towers: named = [], language } = brief;
    const taken = takenPictures(brief);
    const towers: CastMember[] = [];
    // Those who are known for a job choose first.
    for (const isApt of [true, false]) {
      for (const [index, wish] of named.entries()) {
        const id = `tower-${index + 1}`;
        const job = jobsLeft(towers).find((each) => !isApt || jobsKnownFor(wish)[0] === each);
        if (job && !towers.some((other) => other.id === id)) towers.push(tower(id, wish, job));
      }
    }
    towers.sort((one, other) => one.id.localeCompare(other.id));
    for (const job of jobsLeft(towers))
      towers.push(tower(`tower-${towers.length + 1}`, understudy(job, named, place, language, taken), job));
    return towers;
  },
  recruit(game, id, wish) {
    const towers = towersOf(game);
    const left = [...jobsLeft(towers), Job.options[towers.length % Job.options.length] ?? 'rapid'];
    const [job = 'rapid'] = [...(wish ? jobsKnownFor(wish) : []), ...left];
    const taken = game.cast.map(({ art }) => art.id);
    return tower(id, wish ?? understudy(job, [], game.look.place, game.language, taken), job);
  },
  usual({ components: { tower: own } }) {
    const job = own?.job ?? 'rapid';
    return components({ tower: { job, builtFor: job, ...NUMBERS[job] } });
  },
  kinOf: (model, { components: parts }, language) => parts.tower && dressedAs(model, parts.tower.job, language),
};

/** A tower that was given another job gets that job's numbers, as far above or below them as its own were. */
export function refit({ tower: own }: Components = {}): void {
  if (!own || own.job === own.builtFor) return;
  for (const parameter of ['price', 'damage', 'reachTiles', 'everyTicks'] as const) {
    const wanted = (own[parameter] * NUMBERS[own.job][parameter]) / NUMBERS[own.builtFor][parameter];
    own[parameter] = limit({ component: 'tower', parameter }, wanted).allowed;
  }
  own.builtFor = own.job;
}
