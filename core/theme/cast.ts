import type { Look } from '../../assets-gen/look.ts';
import type { Random } from '../../assets-gen/random.ts';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import type { Brief } from '../schema/brief.ts';
import type { Wish } from '../schema/brief-base.ts';
import type { Language, Place } from '../schema/vocabulary.ts';
import { capitalise } from './grammar.ts';
import { HABITATS } from './habitats.ts';
import { LOCALS, WINTER_LOCALS } from './places.ts';

export type FullCast = Required<Pick<Brief, 'hero' | 'enemies' | 'pickups' | 'hazards'>>;

const SNOWBOUND: readonly Place[] = ['meadow', 'forest', 'mountain'];
/** For when everything local is already in the cast, or refused. */
const SPARES = {
  heroes: ['fox', 'cat', 'robot', 'girl', 'boy'],
  walkers: ['slime', 'beetle', 'snail', 'robot'],
  hoppers: [],
  fliers: ['bat', 'bee', 'ghost'],
  pickups: ['coin', 'star', 'gem', 'heart'],
  hazards: ['spikes', 'flame'],
} as const;

/** The cast that was asked for, with each unsaid role filled to suit the look. No picture gets a second role. */
export function fillCast(
  brief: Brief,
  { place, season }: Omit<Look, 'palette'>,
  random: Random,
  refused: readonly string[] = [],
): FullCast {
  const locals = season === 'winter' && SNOWBOUND.includes(place) ? WINTER_LOCALS : LOCALS[place];
  const named = [brief.hero, brief.friend, brief.enemies, brief.pickups, brief.hazards].flat();
  const taken = new Set([...refused, ...named.flatMap((wish) => wish?.art.id ?? [])]);
  const draw = (group: keyof typeof SPARES, favourite?: string): Wish[] => {
    const choices = [...(favourite ? [favourite] : []), ...random.fork(group).shuffle(locals[group]), ...SPARES[group]];
    const id = choices.find((choice) => !taken.has(choice));
    if (id === undefined) return [];
    taken.add(id);
    return [wishOf(id, brief.language)];
  };
  const hero = brief.hero ?? draw('heroes')[0] ?? wishOf('smiley', brief.language);
  return {
    hero,
    pickups: brief.pickups ?? draw('pickups', brief.hero && HABITATS.get(hero.art.id)?.pickup),
    enemies: brief.enemies ?? [...draw('walkers'), ...draw('hoppers'), ...draw('fliers')],
    hazards: brief.hazards ?? draw('hazards'),
  };
}

/** The roles in which some look could cast any of these pictures. */
export function rolesOpenTo(ids: readonly string[]): (keyof FullCast)[] {
  const has = (...groups: (keyof typeof SPARES)[]): boolean =>
    [...Object.values(LOCALS), WINTER_LOCALS, SPARES].some((locals) =>
      groups.some((group) => locals[group].some((id) => ids.includes(id))),
    );
  const isFavourite = [...HABITATS.values()].some(({ pickup }) => pickup !== undefined && ids.includes(pickup));
  const open = {
    hero: has('heroes'),
    enemies: has('walkers', 'hoppers', 'fliers'),
    pickups: has('pickups') || isFavourite,
    hazards: has('hazards'),
  };
  return (['hero', 'enemies', 'pickups', 'hazards'] as const).filter((role) => open[role]);
}

function wishOf(id: string, language: Language): Wish {
  return { art: { id }, name: capitalise(findThing(id)?.names[language][0] ?? id, language) };
}
