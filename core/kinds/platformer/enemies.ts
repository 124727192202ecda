import { TILE } from '../../../assets-gen/look.ts';
import type { Random } from '../../../assets-gen/random.ts';
import type { Placed } from '../../assemble/cast.ts';
import type { Spot } from './sketch.ts';

const SCENERY = ['lamp', 'darkness', 'surge'];
const SHORTEST_BEAT = 5;
/** Tiles kept clear round where the hero starts or starts again, so that no patrol reaches there. */
const CLEARANCE = { hero: 16, checkpoint: 6, other: 2 };

/**
 * Places for enemies, found from the terrain alone: stretches of flat, open floor.
 * The middles of the stretches come first, and the places that would crowd them after.
 */
export function enemySpots(
  tiles: readonly string[],
  placed: readonly Placed[],
  random: Random,
): { roomy: Spot[]; tight: Spot[] } {
  const roomy: Spot[] = [];
  const tight: Spot[] = [];
  for (let row = 4; row < tiles.length; row++) {
    const above = tiles.slice(row - 3, row);
    const floor = [...(tiles[row] ?? '')].map(
      (tile, column) => '#=*'.includes(tile) && above.every((line) => '.='.includes(line[column] ?? '#')),
    );
    for (const stretch of floor.map(Number).join('').matchAll(/1+/g)) {
      const { length } = stretch[0];
      if (length < SHORTEST_BEAT) continue;
      const count = Math.max(1, Math.round(length / 8));
      const at = (along: number): Spot => ({ x: Math.round((stretch.index + length * along) * TILE), y: row * TILE });
      for (let index = 0; index < count; index++) {
        roomy.push(at((index + 0.5) / count));
        tight.push(at((index + 0.25) / count), at((index + 0.75) / count));
      }
    }
  }
  const kept = placed.filter((actor) => actor.role !== 'pickup' && !SCENERY.some((part) => part in actor.components));
  const isClear = (spot: Spot): boolean =>
    kept.every(
      (actor) => Math.abs(actor.y - spot.y) > 3 * TILE || Math.abs(actor.x - spot.x) > clearanceOf(actor) * TILE,
    );
  return { roomy: random.shuffle(roomy.filter(isClear)), tight: random.shuffle(tight.filter(isClear)) };
}

/** Places in the water, a few tiles apart and just under the surface. */
export function swimmingSpots(tiles: readonly string[]): Spot[] {
  return tiles.flatMap((line, row) =>
    [...line.matchAll(/~{5,8}/g)]
      .map(({ index, 0: run }) => ({ x: (index + run.length / 2) * TILE, y: (row + 1) * TILE - 2 }))
      .filter(
        ({ x }) => tiles[row - 1]?.[Math.floor(x / TILE)] === '~' && tiles[row - 2]?.[Math.floor(x / TILE)] !== '~',
      ),
  );
}

function clearanceOf({ role, components }: Placed): number {
  if (role === 'hero') return CLEARANCE.hero;
  return components.checkpoint || components.exit ? CLEARANCE.checkpoint : CLEARANCE.other;
}
