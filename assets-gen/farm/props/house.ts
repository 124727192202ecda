import { clump } from '../../scenery/motifs/trees.ts';
import { arch, ball, masonry, slab, stamp, tone } from '../../scenery/paint/brushes.ts';
import type { Canvas, Shader } from '../../scenery/paint/canvas.ts';
import { INK, type Ink, shift } from '../../scenery/paint/inks.ts';
import { hash, mottle } from '../../scenery/paint/noise.ts';
import type { Homestead } from '../homesteads.ts';
import { inlay } from '../inlay.ts';
import type { Drawing } from '../strip.ts';

const FRAME = { width: 92, above: 82, below: 4 };
const WINDOWS = [-24, 24];
const RIDGE = -67;
const EAVES = -31;

/** The glass alone, which every style of house has in the same place. */
function panes(canvas: Canvas, ramp: Ink): void {
  for (const x of WINDOWS) {
    stamp(canvas, x - 3, -18, ramp, '4444 5675 6755 7555');
    stamp(canvas, x + 2, -18, ramp, '4444 5556 5567 5675');
    stamp(canvas, x - 3, -13, ramp, '5555 5556 5566 6666');
    stamp(canvas, x + 2, -13, ramp, '6755 7555 5555 6666');
  }
  stamp(canvas, 0, -33, ramp, '.4.4. 57.55 ..... 65.56 .5.6.');
  stamp(canvas, 0, -14, ramp, '.55. 5765 6556');
}

function windowFrames(canvas: Canvas, shutters: Ink): void {
  for (const x of WINDOWS) {
    canvas.rect(x - 6, -23, 11, 11, INK.wood + 2);
    for (const left of [x - 10, x + 5]) slab(canvas, left, -23, 4, 11, (_x, y) => shutters + (y & 1 ? 3 : 4));
    slab(canvas, x - 8, -11, 15, 4, INK.wood + 4);
    canvas.rect(x - 7, -7, 14, 1, tone(-1));
    if (canvas.season === 'winter') stamp(canvas, x - 1, -10, INK.snow, '.7777.7777777.. 766676666766675');
    else inlay(canvas, x - 1, -9, [INK.leaf, INK.pink, INK.gold], '.g..G5.g..5G.g. 5f45F44f544F4f4 43.343.343.43.3');
  }
  canvas.oval(0.5, -35.5, 4.5, 4.5, INK.wood + 2);
}

function door(canvas: Canvas, ramp: Ink): void {
  arch(canvas, 0, -1, 18, 24, INK.wood + 1);
  arch(canvas, 0, -1, 14, 22, (x) => ramp + ((x & 3) === 1 ? 3 : 4));
  canvas.rect(-3, -18, 6, 5, INK.wood + 1);
  stamp(canvas, 4, -8, INK.gold, '76 54');
  slab(canvas, -10, -2, 20, 4, INK.stone + 5);
}

function chimney(canvas: Canvas, foot: number, ink: Ink): void {
  canvas.rect(16, -75, 12, foot + 76, ink & ~7);
  slab(canvas, 17, -75, 10, foot + 75, masonry(ink, 5, 3));
  slab(canvas, 15, -78, 14, 5, canvas.season === 'winter' ? INK.snow + 6 : INK.stone + 5);
  canvas.rect(18, -77, 8, 2, INK.stone);
  canvas.rect(17, -73, 10, 1, tone(-2));
}

function tiles(ramp: Ink): Shader {
  return (x, y) => {
    const course = Math.floor((y - RIDGE) / 5);
    const along = x + 60 + (course & 1) * 3;
    const [across, down] = [along % 6, (y - RIDGE) % 5];
    const luck = hash(Math.floor(along / 6), course);
    const shade = ramp + (luck > 0.84 || (course < 2 && luck > 0.3) ? 5 : 4);
    if (down === 4) return across === 0 ? ramp + 2 : ramp + 3 - (across === 5 ? 1 : 0);
    if (across === 0) return down > 1 ? ramp + 3 : shade;
    return down === 3 && across < 3 ? shade + 1 : shade;
  };
}

function thatch(ramp: Ink): Shader {
  return (x, y) => {
    const down = (y - RIDGE + Math.floor(hash(x) * 3)) % 10;
    return ramp + (down > 8 ? 2 : down < 2 ? 3 : hash(x, y >> 2) < 0.25 ? 4 : down > 6 ? 6 : 5);
  };
}

/** Snow or icing over the upper part of the roof. */
function blanket(ramp: Ink, depth: number): Shader {
  return (x, y, under) => {
    const left = RIDGE + depth + Math.abs(Math.sin(x / 3.4)) * 3 + mottle(x, 7) * 2 - y;
    if (left < -1) return under;
    if (left < 0) return shift(under, -2);
    return ramp + (left < 2 ? 5 : mottle(x * 2, y * 5) > 0.35 ? 6 : 7);
  };
}

function roof(canvas: Canvas, { house, roof: ramp }: Homestead): void {
  const winter = canvas.season === 'winter';
  const cover = (paint: Shader): void =>
    canvas.lathe(0, RIDGE, EAVES - RIDGE + 1, (down) => 37 + down * 7 - (down < 0.03 ? 1 : 0), paint);
  cover(house === 'thatched' ? thatch(ramp) : tiles(ramp));
  cover((x, y, under) => {
    const inset = 37 + ((y - RIDGE) / (EAVES - RIDGE + 1)) * 7 - Math.abs(x + 0.5);
    if (y < RIDGE + 3) return ramp + (y === RIDGE + 2 ? 2 : x % 6 === 0 ? 4 : 6);
    return inset < 2 ? ramp + (x < 0 ? 6 : 3) : inset < 3 ? ramp + 2 : under;
  });
  canvas.rect(-44, EAVES + 1, 88, 2, (_x, y) => INK.wood + (y === EAVES + 1 ? 4 : 1));
  if (winter) cover(blanket(INK.snow, 28));
  else if (house === 'iced') cover(blanket(INK.cream, 11));
  if (winter)
    for (const x of [-40, -33, -29, -21, 22, 30, 35, 41]) canvas.rect(x, EAVES + 2, 1, 2 + hash(x) * 4, INK.snow + 6);
}

/** The little gable over the door. */
function porch(canvas: Canvas, { roof: ramp }: Homestead, wall: Ink): void {
  const winter = canvas.season === 'winter';
  for (let x = -20; x < 20; x++) {
    const slope = Math.round(-48 + Math.abs(x + 0.5));
    const [covering, lit] = [winter ? INK.snow + 1 : ramp, x < 0];
    canvas.rect(x, slope - 9, 1, 1, winter ? INK.snow + 3 : ramp + 1);
    canvas.rect(
      x,
      slope - 8,
      1,
      7,
      (_x, y) => covering + (lit ? 6 : 3) - (!winter && (y - slope) % 3 === 0 ? 1 : 0) + (winter && !lit ? 1 : 0),
    );
    if (Math.abs(x + 0.5) < 17) canvas.rect(x, slope, 1, -26 - slope, (_x, y) => shift(wall, y < slope + 5 ? -2 : 0));
    canvas.rect(x, slope - 1, 1, 2, INK.wood + (lit ? 6 : 5));
    canvas.dot(x, slope + 1, INK.wood + 1);
  }
}

function cottage(canvas: Canvas, homestead: Homestead): void {
  const { house } = homestead;
  const wall = house === 'tiled' ? INK.wall + 6 : house === 'iced' ? INK.sand + 4 : INK.wood + 5;
  canvas.rect(-39, EAVES, 78, -EAVES, (_x, y) => shift(wall, y < EAVES + 6 ? -2 : (y & 3) === 0 ? -1 : 0));
  canvas.rect(-39, -5, 78, 5, masonry(INK.stone + 4, 6, 3));
  for (const left of [-39, 36]) slab(canvas, left, EAVES, 3, -EAVES - 4, INK.wood + 3);
  roof(canvas, homestead);
  porch(canvas, homestead, wall);
  chimney(canvas, -58, INK.brick + 5);
}

function adobe(canvas: Canvas, { roof: ramp }: Homestead): void {
  const wall = ramp === INK.crystal ? INK.metal : INK.wall;
  const terrace = canvas.season === 'winter' ? INK.snow + 6 : wall + 4;
  const plaster: Shader = (x, y) => wall + (mottle(x * 2, y * 3) > 0.62 ? 5 : 6);
  slab(canvas, -39, -57, 78, 28, wall + 6);
  canvas.rect(-36, -54, 72, 21, (_x, y) => shift(terrace, y < -51 ? -2 : 0));
  canvas.rect(-39, -33, 78, 33, plaster);
  canvas.rect(-39, -33, 78, 3, wall + 7);
  canvas.rect(-39, -4, 78, 4, masonry(INK.brick + 5, 6, 2));
  canvas.rect(37, -30, 2, 30, tone(-1));
  for (const x of [-34, -26, -18, 18, 26, 34]) inlay(canvas, x, -25, [INK.wood, wall], '54. 32e .ee');
  canvas.oval(3, -43, 21, 8, tone(-1));
  canvas.dome(0, -44, 19, 24, (x, y) =>
    shift(ramp + 4, 1.6 - Math.hypot(x + 7, y + 59) / 9 - (Math.round((x * 6) / Math.sqrt(y + 70)) % 4 ? 0 : 0.6)),
  );
  if (canvas.season === 'winter') canvas.dome(0, -44, 19, 24, blanket(INK.snow, 7));
  ball(canvas, 0, -70, 2, 3, INK.gold + 5);
  slab(canvas, -20, -45, 40, 14, plaster);
  canvas.rect(-20, -43, 40, 2, (x, y) => ramp + ((x + y) & 2 ? 3 : 6));
  chimney(canvas, -50, INK.brick + 5);
}

export const HOUSE: Drawing = {
  ...FRAME,
  shadow: [46, 6, -2],
  paint(canvas, _frame, homestead) {
    (homestead.house === 'adobe' ? adobe : cottage)(canvas, homestead);
    windowFrames(canvas, homestead.house === 'iced' ? INK.pink + 1 : INK.teal);
    door(canvas, homestead.house === 'adobe' ? INK.blue : INK.wood);
    panes(canvas, INK.pane);
    if (homestead.house === 'adobe') return;
    for (const [x, y, radius] of [
      [-37, -4, 5],
      [-39, -11, 3],
      [-38, -17, 2],
      [37, -3, 4],
    ] as const)
      clump(canvas, x, y, radius, INK.leaf + 4);
  },
};

export const LIT_WINDOWS: Drawing = { ...FRAME, bare: true, paint: (canvas) => panes(canvas, INK.lamp) };
