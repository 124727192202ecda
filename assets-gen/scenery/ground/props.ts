import type { Region } from '../../image.ts';
import { type Season, TILE } from '../../look.ts';
import type { Random } from '../../random.ts';
import { snowOver } from '../paint/brushes.ts';
import { Canvas } from '../paint/canvas.ts';
import { diceAt } from '../paint/noise.ts';
import type { Prop } from '../scene.ts';
import type { PlacedProp } from '../types.ts';
import type { Grid } from './grid.ts';

const VARIANTS = 2;

interface PropSheet {
  canvas: Canvas;
  /** The variants of each prop in turn, with where each stands or hangs within its region. */
  pictures: { region: Region; anchorX: number; anchorY: number }[];
}

export function paintProps(props: readonly Prop[], season: Season, sheltered: boolean): PropSheet {
  const slots = props.flatMap((prop) => Array<Prop>(VARIANTS).fill(prop));
  // Crowns and fronds may spread well beyond the ground that a prop stands on.
  const slotWidth = ({ cells: [across, up] }: Prop): number => (Math.max(across, Math.min(up, 5)) + 2) * TILE;
  const headroom = (Math.max(...props.map(({ cells }) => cells[1])) + 1) * TILE;
  const width = slots.reduce((sum, prop) => sum + slotWidth(prop), 0);
  const canvas = new Canvas(width, -headroom, 3 * TILE, season);

  let left = 0;
  const pictures = slots.map((prop) => {
    const half = slotWidth(prop) / 2;
    prop.paint(canvas, left + half);
    const anchorY = prop.hangs ? 0 : (prop.cells[1] + 1) * TILE;
    const height = prop.hangs ? prop.cells[1] * TILE : anchorY;
    const region = { x: left, y: headroom - anchorY, width: half * 2, height };
    left += half * 2;
    return { region, anchorX: half, anchorY };
  });
  if (season === 'winter' && !sheltered) snowOver(canvas);
  return { canvas, pictures };
}

/** Whether the prop has level footing from `column` on, and clear air, starting in the empty cell at `row`. */
function fits(grid: Grid, { cells: [across, up], hangs }: Prop, column: number, row: number): boolean {
  const outwards = hangs ? 1 : -1;
  for (let x = column; x < column + across; x++) {
    if (x >= grid.columns || !grid.solid(x, row - outwards)) return false;
    for (let step = 0; step < up; step++) if (grid.cell(x, row + step * outwards) !== '.') return false;
  }
  return true;
}

/** Large props are sown first and thinly, so that the small ones stand in front of them and fill the gaps. */
export function placeProps(grid: Grid, props: readonly Prop[], sheet: PropSheet, random: Random): PlacedProp[] {
  const placed: PlacedProp[] = [];
  // Each cell has rolls of its own, so that painting one place leaves the trees of every other alone.
  const salt = random.int(0, 2 ** 24);
  for (const large of [true, false]) {
    const choices = props.filter(({ cells }) => cells[1] > 2 === large);
    for (let row = 1; row < grid.rows - 1; row++) {
      let previous: Prop | undefined;
      for (let column = 0; column < grid.columns; column++) {
        if (grid.solid(column, row) || !(grid.solid(column, row + 1) || grid.solid(column, row - 1))) continue;
        const roll = diceAt(salt + column * 2 + Number(large), row);
        if (roll(0, 1) >= (large ? 0.22 : 0.34)) continue;
        const fitting = choices.filter((prop) => prop !== previous && fits(grid, prop, column, row));
        const prop = fitting[Math.floor(roll(0, fitting.length))];
        if (!prop) continue;
        const region = props.indexOf(prop) * VARIANTS + Math.floor(roll(0, VARIANTS));
        const { anchorX = 0, anchorY = 0 } = sheet.pictures[region] ?? {};
        const x = (column + prop.cells[0] / 2) * TILE - anchorX;
        // Sunk a little into the ground, whose edge is uneven.
        placed.push({ region, x, y: prop.hangs ? row * TILE - 2 : (row + 1) * TILE + 1 - anchorY });
        previous = prop;
        column += prop.cells[0] + (large ? 3 : 0);
      }
    }
  }
  return placed;
}
