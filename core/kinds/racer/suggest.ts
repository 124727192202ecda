import type { Random } from '../../../assets-gen/random.ts';
import { MAX_PER_ROLE, type Wish } from '../../schema/brief-base.ts';
import { type Language, MAX_NAME_LENGTH, type Place } from '../../schema/vocabulary.ts';
import { namedIn, wishOf } from '../../theme/cast.ts';
import { HABITATS } from '../../theme/habitats.ts';
import { fillLook } from '../../theme/look.ts';
import { LOCALS } from '../../theme/places.ts';
import type { ActionBrief } from '../action/brief.ts';
import type { Plan } from '../action/style.ts';
import { freeWishes } from '../arcade/suggest.ts';
import { isBoat, isVehicle, isWorkaday, seatOf } from './nature.ts';

const MOTORING: readonly Place[] = ['meadow', 'city', 'beach', 'desert', 'mountain', 'forest'];
/** Each place's traffic, and what lies on its road. */
const ROADS: Record<Place, readonly [traffic: string, hazards: string]> = {
  meadow: ['pickup-truck van bus', 'hay traffic-cone'],
  forest: ['pickup-truck caravan truck', 'log rock'],
  jungle: ['tuk-tuk pickup-truck truck', 'log rock'],
  desert: ['semi-truck pickup-truck bus', 'cactus rock'],
  beach: ['ice-cream-truck van bus', 'sandcastle traffic-cone'],
  underwater: ['submarine', 'sea-urchin anchor'],
  mountain: ['bus van truck', 'rock log'],
  cave: ['mine-cart dump-truck', 'rock barrel'],
  volcano: ['dump-truck cement-mixer', 'flame rock'],
  castle: ['carriage toy-wagon', 'barrel crate'],
  graveyard: ['carriage mine-cart', 'gravestone coffin'],
  city: ['taxi bus truck', 'traffic-cone barrier'],
  sky: ['airship hot-air-balloon', 'storm-cloud rock'],
  space: ['moon-rover', 'asteroid rock'],
  sweets: ['ice-cream-truck food-truck', 'jelly traffic-cone'],
  house: ['toy-wagon school-bus', 'toy-brick boot'],
};
const BANKS: readonly Place[] = ['meadow', 'jungle', 'beach', 'forest'];
const ON_WATER = ['tugboat ferry raft', 'log rock'] as const;
const LIVERIES = {
  blue: { en: 'Blue {0}', vi: '{0} xanh' },
  green: { en: 'Green {0}', vi: '{0} xanh lá' },
  purple: { en: 'Purple {0}', vi: '{0} tím' },
  white: { en: 'White {0}', vi: '{0} trắng' },
} as const;

/** Vehicles that are drawn in one of those colours. */
const OWN_COLOURS: Partial<Record<string, string>> = {
  tractor: 'green',
  'tuk-tuk': 'green',
  train: 'green',
  jeep: 'blue',
};

/** With nothing said, a race is a racing car among others, with traffic that belongs to the place. */
export function suggest(brief: ActionBrief, random: Random): ActionBrief {
  const { language, enemies: named } = brief;
  const hero = brief.hero ?? freeWishes(brief, ['race-car', 'car', 'go-kart'])[0];
  const isMotoring = hero !== undefined && isVehicle(hero) && seatOf(hero) !== 'air';
  const hasHome = brief.palette || namedIn(brief).some(({ art }) => HABITATS.has(art.id));
  const place =
    brief.place ??
    (isMotoring && !hasHome ? random.pick(isBoat(hero) ? BANKS : MOTORING) : fillLook(brief, random).place);
  const [traffic, hazards] = isBoat(hero) ? ON_WATER : ROADS[place];
  const isRival = (wish: Wish): boolean => races(wish, hero, named?.[0]);
  const isLikeHero = hero && (isVehicle(hero) || seatOf(hero) === 'feet');
  const locals = [...random.fork('rivals').shuffle(LOCALS[place].heroes), 'fox', 'cat'];
  const rivals = named?.some(isRival) ? [] : isLikeHero ? liveried(hero, language) : freeWishes(brief, locals, 2);
  const others = named?.every(isRival) === false ? [] : freeWishes(brief, traffic.split(' '), 2);
  return {
    ...brief,
    place,
    hero,
    boss: brief.boss ?? brief.goal === 'boss',
    enemies: named?.length === 0 ? [] : withRivalFirst([...(named ?? []), ...rivals, ...others], isRival),
    hazards: brief.hazards ?? freeWishes(brief, hazards.split(' ')),
    pickups: brief.pickups ?? (isMotoring ? freeWishes(brief, ['coin', 'star']) : undefined),
  };
}

/** The first enemy is the model for a champion. */
function withRivalFirst(enemies: readonly Wish[], isRival: (wish: Wish) => boolean): Wish[] {
  return enemies.slice(0, MAX_PER_ROLE).sort((a, b) => Number(isRival(b)) - Number(isRival(a)));
}

/** Two of the hero's sort, in other colours. */
function liveried({ art }: Wish, language: Language): Wish[] {
  const { name } = wishOf(art.id, language);
  return (Object.keys(LIVERIES) as (keyof typeof LIVERIES)[])
    .filter((tint) => tint !== (art.tint ?? OWN_COLOURS[art.id]))
    .slice(0, 2)
    .map((tint) => ({
      art: { id: art.id, tint },
      name: LIVERIES[tint][language].replace('{0}', name).slice(0, MAX_NAME_LENGTH),
    }));
}

/** In a race of buses the other buses race too, and so does the first workaday vehicle that they are set against. */
function races(wish: Wish, hero: Wish | undefined, first: Wish | undefined): boolean {
  const isFirst = wish.art.id === first?.art.id;
  if (wish.art.id === hero?.art.id || (hero && isWorkaday(hero) && isFirst)) return true;
  return !isWorkaday(wish) && !(isBoat(hero) && ON_WATER[0].split(' ').includes(wish.art.id) && !isFirst);
}

export function tailor(plan: Plan, { hero, laps, enemies }: ActionBrief): void {
  for (const member of plan.cast.filter(({ role }) => role === 'enemy')) {
    const { motorist } = member.components;
    if (motorist) motorist.races = races(member, hero, enemies?.[0]);
  }
  const race = plan.cast.find(({ id }) => id === 'race')?.components.race;
  if (race && laps) race.laps = laps;
}
