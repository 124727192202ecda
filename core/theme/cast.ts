import type { Look } from '../../assets-gen/look.ts';
import type { Random } from '../../assets-gen/random.ts';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import type { ActionBrief } from '../kinds/action/brief.ts';
import type { Wish } from '../schema/brief-base.ts';
import type { Language, Place } from '../schema/vocabulary.ts';
import { capitalise } from './grammar.ts';
import { HABITATS } from './habitats.ts';
import { LOCALS, WINTER_LOCALS } from './places.ts';

export type FullCast = Required<Pick<ActionBrief, 'hero' | 'enemies' | 'pickups' | 'hazards'>> &
  Pick<ActionBrief, 'friend'>;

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

/** Everyone whom the maker named. */
export function namedIn({ hero, friend, boss, enemies, pickups, hazards, towers }: ActionBrief): Wish[] {
  return [hero, friend, boss, enemies, pickups, hazards, towers].flat().filter((wish) => typeof wish === 'object');
}

/** The pictures that are refused, or have a role already. */
export function takenPictures(brief: ActionBrief): string[] {
  return [...(brief.without ?? []), ...namedIn(brief).map(({ art }) => art.id)];
}

/** The cast that was asked for, with each unsaid role filled to suit the look. No picture gets a second role. */
export function fillCast(brief: ActionBrief, { place, season }: Omit<Look, 'palette'>, random: Random): FullCast {
  const isHaunted = place === 'house' && brief.palette === 'spooky';
  const locals =
    season === 'winter' && SNOWBOUND.includes(place) ? WINTER_LOCALS : LOCALS[isHaunted ? 'graveyard' : place];
  const taken = new Set(takenPictures(brief));
  const draw = (group: keyof typeof SPARES, favourite?: string): Wish[] => {
    const choices = [...(favourite ? [favourite] : []), ...random.fork(group).shuffle(locals[group]), ...SPARES[group]];
    const id = choices.find((choice) => !taken.has(choice));
    if (id === undefined) return [];
    taken.add(id);
    return [wishOf(id, brief.language)];
  };
  const hero = brief.hero ?? draw('heroes')[0] ?? wishOf('smiley', brief.language);
  const friend = brief.friend ?? (brief.goal === 'rescue' ? draw('heroes')[0] : undefined);
  return {
    hero,
    ...(friend && { friend }),
    pickups: brief.pickups ?? draw('pickups', brief.hero && HABITATS.get(hero.art.id)?.pickup),
    enemies: brief.enemies ?? [...draw('walkers'), ...draw('hoppers'), ...draw('fliers')],
    hazards: brief.hazards ?? draw('hazards'),
  };
}

export function wishOf(id: string, language: Language): Wish {
  return { art: { id }, name: capitalise(findThing(id)?.names[language][0] ?? id, language) };
}
