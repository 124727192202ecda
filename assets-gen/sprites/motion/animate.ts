import { type Cel, stepOf } from '../cel.ts';
import type { Dressed } from '../modifiers/dress.ts';
import type { Action, Thing } from '../types.ts';
import { onLegs, spin, strut } from './come-alive.ts';
import { findFace, type Mood, withFace } from './face.ts';
import { GAITS, type Gait, glide } from './gaits.ts';
import { attack, defeat, hurt } from './reactions.ts';

/** Frames by action. */
export type Reels = { idle: Cel[] } & Partial<Record<Action, Cel[]>>;

/** All that decides how a picture is moved. */
export type Nature = Pick<Thing, 'motion' | 'category' | 'faceless'>;

export function needsLegs({ faceless, motion }: Nature): boolean {
  return faceless === true && motion === 'still';
}

/** How a thing gets about, and how it stands in each mood. */
interface Bearing {
  gait(): Gait;
  standing(mood: Mood): Cel;
}

function objectBearing(thing: Nature, { bare, hatted: cel }: Dressed): Bearing {
  const step = stepOf(bare);
  const place = findFace(bare);
  const faced = (mood: Mood, body: Cel = cel): Cel => withFace(body, place, mood, step);
  if (needsLegs(thing)) {
    const pose = onLegs(cel, step);
    return { gait: () => strut(faced('calm'), step), standing: (mood) => pose([0, 0], [0, 0], 0, faced(mood)) };
  }
  const gait = (): Gait => {
    if (thing.motion === 'roll' && cel === bare) return spin(cel, (ball) => faced('calm', ball), step);
    return (thing.motion === 'float' ? glide : GAITS[thing.motion])(faced('calm'));
  };
  return { gait, standing: faced };
}

function bearingOf(thing: Nature, first: Dressed): Bearing {
  if (thing.faceless) return objectBearing(thing, first);
  const cel = first.hatted;
  const stiff = thing.category === 'vehicle' && thing.motion === 'float';
  return { gait: () => (stiff ? glide : GAITS[thing.motion])(cel), standing: () => cel };
}

/** Every action of a living thing: those that its figure draws, and the rest derived from `first`, its first frame. */
export function animate(thing: Nature, first: Dressed, drawn: Reels): Required<Reels> {
  const bearing = bearingOf(thing, first);
  let derived: Gait | undefined;
  const gait = (): Gait => {
    derived ??= bearing.gait();
    return derived;
  };
  const flinches = drawn.hurt ?? hurt(bearing.standing('dazed'));
  return {
    idle: drawn.idle.length > 1 ? drawn.idle : gait().idle,
    run: drawn.run ?? gait().run,
    jump: drawn.jump ?? gait().jump,
    fall: drawn.fall ?? gait().fall,
    attack: drawn.attack ?? attack(bearing.standing('fierce')),
    hurt: flinches,
    defeat: drawn.defeat ?? defeat(bearing.standing('dazed'), flinches[0] ?? first.hatted),
  };
}

/** The first idle frame alone, for tracing a box. */
export function standing(thing: Nature, first: Cel): Cel {
  return bearingOf(thing, { bare: first, hatted: first }).standing('calm');
}
