import type { Ability } from '../../../schema/vocabulary.ts';
import type { Beat } from '../sketch.ts';
import { gatehouse } from './machines.ts';

function cliff(teach: Ability, height: number): Beat {
  return (sketch) => {
    const from = sketch.land(6);
    sketch.hint(teach, from + 3, sketch.ground + 5);
    sketch.trail(from + 5, sketch.ground + 2, from + 5, sketch.ground + height);
    sketch.calm(from, from + 8);
    sketch.land(7, height);
  };
}

/** The first of these in a game has a floor to fall onto. */
function gulf(teach: Ability, extraTiles: number): Beat {
  return (sketch, stage) => {
    sketch.approach();
    sketch.hint(teach, sketch.land(2), sketch.ground + 5);
    const length = sketch.limits.gap + extraTiles;
    const from = sketch.chasm(length, stage === 0);
    sketch.trail(from + 1, sketch.ground + 3, from + length - 1);
    sketch.land(7);
    sketch.calm(from - 4, sketch.column);
  };
}

function crates(teach: Ability): Beat {
  return (sketch) => {
    sketch.hint(teach, sketch.column + 1, sketch.ground + 4);
    gatehouse(sketch, 'crate');
  };
}

/** A turret to walk up to behind the shield. */
const gauntlet: Beat = (sketch) => {
  const from = sketch.land(14);
  sketch.hint('shield', from + 3, sketch.ground + 4);
  sketch.trail(from + 3, sketch.ground, from + 9);
  sketch.put('turret', from + 12, sketch.ground);
  sketch.land(3);
  sketch.calm(from, sketch.column);
};

/** A stretch that calls for each ability. Stomping needs none: it has the enemies. */
export const ABILITY_BEATS: Partial<Record<Ability, Beat>> = {
  'double-jump': cliff('double-jump', 4),
  'wall-jump': cliff('wall-jump', 8),
  dash: gulf('dash', 4),
  glide: gulf('glide', 4),
  sword: crates('sword'),
  shoot: crates('shoot'),
  bomb: crates('bomb'),
  shield: gauntlet,
};
