import { LAP, roadOf } from '../../kinds/racer/road.ts';
import type { Game } from '../../schema/game.ts';
import type { ArtFolder } from './art-folder.ts';
import { LOCKED, PREVIEW } from './editor-marks.ts';
import { overheadTiling } from './overhead-tiling.ts';
import type { Tiling } from './tiling.ts';
import { construct } from './values.ts';

const STEP = 32;

/** The land from above. The game lays the road through the bends by itself, so the editor shows only its outline. */
export function roadTiling(game: Game, art: ArtFolder): Tiling {
  const land = overheadTiling(game, art);
  return {
    ...land,
    decorate(scene, level, index) {
      land.decorate?.(scene, level, index);
      const road = roadOf(level);
      const kerb = (way: number): number[][] =>
        Array.from({ length: LAP / STEP + 1 }, (_, step) => {
          const { middle, half } = road(step * STEP);
          return [step * STEP, Math.round(middle + way * half)];
        });
      scene.node(
        { name: 'Road', type: 'Polygon2D', parent: '.', ...PREVIEW },
        {
          color: construct('Color', 0.2, 0.2, 0.3, 0.6),
          polygon: construct('PackedVector2Array', ...[...kerb(-1), ...kerb(1).reverse()].flat()),
          ...LOCKED,
        },
      );
    },
  };
}
