import { type Place, SEASONS, type Season, TILE } from '../../look.ts';
import { memoise } from '../../memoise.ts';
import { seedFromText } from '../../random.ts';
import { Canvas } from '../../scenery/paint/canvas.ts';
import { choose, hash, mottle } from '../../scenery/paint/noise.ts';
import { HOMESTEADS, type Homestead } from '../homesteads.ts';
import { cellAt, PIXEL, patches } from './fields.ts';
import { inkGround, inkVerge } from './ground.ts';
import { scatterFor, scuff, sprig } from './litter.ts';
import { inkPlanks } from './planks.ts';
import { inkShores } from './shores.ts';
import { BED, GROUND, PATH, surfaceOf, VERGE, WATER } from './surfaces.ts';
import { float, freeze } from './waterside.ts';

/** At most one detail lies in each square of this many pixels. */
const SPACING = 10;

/** What every season has in common. */
interface Survey {
  rows: readonly string[];
  seed: number;
  homestead: Homestead;
  bare: Canvas;
  offshore: Uint8Array;
}

/** Whether a detail standing on the point would lie wholly on one surface. */
function isClear(canvas: Canvas, x: number, y: number): boolean {
  const surface = surfaceOf(canvas.at(x, y));
  const same = (across: number, down: number): boolean => surfaceOf(canvas.at(x + across, y + down)) === surface;
  return x > 4 && x < canvas.width - 5 && same(-4, 1) && same(4, 1) && same(-4, -4) && same(4, -4);
}

/** Scatters details, which keep their spots from season to season. */
function decorate(canvas: Canvas, { bare, offshore, rows, seed, homestead }: Survey): void {
  const { common, rare, drifts, thick } = scatterFor(homestead.litter, canvas.season);
  for (let top = 0; top < canvas.bottom; top += SPACING) {
    for (let left = 0; left < canvas.width; left += SPACING) {
      const roll = (which: number): number => hash(left + seed, top * 8 + which);
      const [x, y, chance, luck] = [left + Math.floor(roll(0) * 8), top + Math.floor(roll(1) * 8), roll(2), roll(3)];
      const surface = surfaceOf(bare.at(x, y));
      const drift = mottle(Math.floor(x / 2.5) + seed, (y >> 1) + (seed >> 8));
      if (surface === WATER && (homestead.liquid === 'cloud' || isClear(bare, x, y))) {
        const out = (offshore[y * canvas.width + x] ?? 0) / PIXEL;
        float(canvas, x, y, { out, luck, lush: drift > 0.05 }, homestead.liquid);
      }
      if (!isClear(bare, x, y)) continue;
      if (surface === BED ? chance < 0.15 : surface === PATH && !homestead.paved && chance < 0.7)
        scuff(canvas, x, y, surface, luck);
      if (surface === VERGE && chance < 0.6) sprig(canvas, x, y, luck);
      if (surface !== GROUND) continue;
      const kind = roll(4) * 60;
      const fenced = '+x'.includes(cellAt(rows, Math.floor(x / TILE), Math.floor((y - 4) / TILE)));
      if (drift > 0.4 && chance < drift * 1.1) choose(drifts, kind)(canvas, x, y, luck, hash((x >> 6) + seed, y >> 6));
      else if (chance < (fenced ? 0.5 : bare.at(x, y) === GROUND + 3 ? 0.3 : 0)) thick(canvas, x, y, luck, 0);
      else if (chance < (canvas.season === 'autumn' ? 0.055 : 0.025)) choose(drifts, kind)(canvas, x, y, luck, roll(5));
      else if (chance < 0.07) choose(rare, kind)(canvas, x, y, luck, roll(5));
      else if (chance < 0.3 - drift * 0.25) common(canvas, x, y, luck, 0);
    }
  }
}

function inkSeasons(place: Place, seed: number, rows: readonly string[]): Record<Season, Canvas> {
  const homestead = HOMESTEADS[place];
  const [width, height] = [(rows[0]?.length ?? 0) * TILE, rows.length * TILE];
  const salt = seedFromText(`${seed}/farm`) >> 8;
  const broad = patches(width, height, salt);
  const bare = new Canvas(width, 0, height, 'summer');
  inkGround(bare, rows, broad, salt, homestead.paved ?? false);
  const offshore = inkShores(bare, broad);
  if (homestead.verge) inkVerge(bare, rows);
  inkPlanks(bare, rows);
  const dress = (season: Season): [Season, Canvas] => {
    const canvas = new Canvas(width, 0, height, season);
    canvas.inks.set(bare.inks);
    if (season === 'winter' && (homestead.liquid === 'fresh' || homestead.liquid === 'salt')) freeze(canvas, offshore);
    decorate(canvas, { rows, seed: salt, homestead, bare, offshore });
    return [season, canvas];
  };
  return Object.fromEntries(SEASONS.map(dress)) as Record<Season, Canvas>;
}

/** The whole map in inks. Its shapes are worked out once, and each season only adds details to a copy. */
export const inkLand: typeof inkSeasons = memoise(
  2,
  inkSeasons,
  (place, seed, rows) => `${place}/${seed}/${rows.join('/')}`,
);
