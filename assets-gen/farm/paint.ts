import { createImage, hex } from '../image.ts';
import { type Look, SEASONS, TILE } from '../look.ts';
import type { FarmPictures, Strip } from './types.ts';

const CELLS: Record<string, string> = { '~': '#38acd8', ':': '#e4b068', ',': '#98b050', '=': '#bc7c44' };

function box(width: number, height: number, frames = 1, y = height): Strip {
  const sheet = createImage(width * frames, height);
  sheet.pixels.fill(hex('#84563c'));
  return { sheet, frameWidth: width, frameHeight: height, anchor: { x: width >> 1, y } };
}

export function paintFarm(_look: Look, _seed: number, rows: readonly string[]): FarmPictures {
  const land = createImage((rows[0]?.length ?? 0) * TILE, rows.length * TILE);
  land.pixels = land.pixels.map((_, at) =>
    hex(CELLS[rows[(at / land.width) >> 4]?.[(at % land.width) >> 4] ?? ''] ?? '#68bc3c'),
  );
  const [icon, plant] = [box(14, 14, 1, 7), box(16, 10, 4)];
  return {
    seasons: SEASONS.map(() => ({
      land,
      props: {
        house: box(88, 84),
        stall: box(56, 46),
        bin: box(16, 20, 2),
        bench: box(32, 24),
        trough: box(32, 14),
        tree: box(20, 56, 3),
        stump: box(16, 12),
        rock: box(18, 16, 2),
        fence: box(16, 12, 16),
        scarecrow: box(20, 30, 2),
        lamp: box(8, 30, 2),
        soil: box(16, 16, 2),
      },
    })),
    props: {
      room: box(160, 128),
      bed: box(30, 38),
      sprinkler: box(14, 14, 2),
      windows: box(2, 2),
      glow: box(2, 2),
      bobber: box(7, 7, 2),
      bubble: box(21, 22),
      'plant-root': plant,
      'plant-leafy': plant,
      'plant-bush': plant,
      'plant-stalk': plant,
      'plant-tree': plant,
      'icon-hoe': icon,
      'icon-can': icon,
      'icon-axe': icon,
      'icon-pick': icon,
      'icon-rod': icon,
      'icon-hay': icon,
      'icon-seeds': icon,
      'icon-wood': icon,
      'icon-stone': icon,
      'icon-coin': icon,
      'icon-sun': icon,
      'icon-moon': icon,
      'icon-rain': icon,
    },
  };
}
