import { findThing } from '../../../assets-gen/sprites/catalogue.ts';
import type { Motion } from '../../../assets-gen/sprites/types.ts';
import { motionOf } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Carriage, Manner } from '../../schema/catalogue/shooter.ts';
import type { Role } from '../../schema/vocabulary.ts';

const BY_MOTION: Record<Motion, Manner> = {
  walk: 'drifter',
  trot: 'diver',
  scuttle: 'marcher',
  hop: 'weaver',
  flap: 'weaver',
  swim: 'weaver',
  slither: 'weaver',
  roll: 'drifter',
  float: 'looper',
  rooted: 'gunship',
  still: 'drifter',
};

/** Things known for more than how they get about. */
const KNOWN_FOR: Partial<Record<Manner, string>> = {
  tumbler: 'asteroid comet rock snowball planet',
  diver: `eagle owl crow vulture pterodactyl seagull hawk griffin gargoyle wasp mosquito shark ninja rocket
    fighter-jet star-fighter spaceship drone`,
  gunship: `ufo mothership space-cruiser battleship pirate-ship airship helicopter submarine tank turret cannon catapult
    mech dragon wizard witch archer soldier cowboy pirate pufferfish`,
};

/** Pictures that make sense pointing any way. */
const NOSED = `spaceship star-fighter space-cruiser space-shuttle rocket airplane small-plane fighter-jet biplane
  paper-plane comet submarine shark dolphin fish tropical-fish goldfish swordfish`;
const TUMBLING = 'asteroid rock snowball planet';
/** These have legs or wheels, and fly all the same. */
const AIRBORNE = 'space-invader superhero fairy angel dragon';

function isAmong(ids: string, { art }: Wish): boolean {
  return ids.split(/\s+/).includes(art.outfit ?? art.id);
}

export function mannerOf(wish: Wish): Manner {
  const known = Object.entries(KNOWN_FOR).find(([, ids]) => isAmong(ids, wish));
  return (known?.[0] as Manner | undefined) ?? BY_MOTION[motionOf(wish)];
}

export function carriageOf(wish: Wish, role: Role): Carriage {
  const motion = motionOf(wish);
  if (isAmong(NOSED, wish)) return 'nosed';
  if (role === 'hazard')
    return findThing(wish.art.id)?.category === 'nature' && motion === 'float' ? 'free' : 'tumbling';
  if (role === 'enemy' && isAmong(TUMBLING, wish)) return 'tumbling';
  const flies = ['flap', 'float', 'swim'].includes(motion) || wish.art.variant === 'ghost' || isAmong(AIRBORNE, wish);
  return flies || isAmong(TUMBLING, wish) ? 'free' : 'riding';
}
