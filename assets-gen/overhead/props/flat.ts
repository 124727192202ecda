import { inlay } from '../../farm/inlay.ts';
import { LILY_PADS, WAVES } from '../../farm/land/waterside.ts';
import { puff } from '../../scenery/motifs/clouds.ts';
import { stamp, tone } from '../../scenery/paint/brushes.ts';
import { INK, type Ink } from '../../scenery/paint/inks.ts';
import { choose, diceAt, hash, mottle } from '../../scenery/paint/noise.ts';
import { GROUND, type Marking, type Prop, WATER } from '../land.ts';

export const lilyPad: Prop = (canvas, x) => {
  if (canvas.season === 'winter') stamp(canvas, x, -3, WATER, '..7777.. 77777777 67777766 .266662.');
  else inlay(canvas, x, -3, [INK.leaf, WATER + 2], choose(LILY_PADS, x >> 6));
};
export const wave: Prop = (canvas, x) => stamp(canvas, x, -5, WATER, choose(WAVES, x >> 6));
export const bubble: Prop = (canvas, x) => stamp(canvas, x, -4, WATER, x > 64 ? '.66. 6745 6445 .22.' : '.6. 6.5 .2.');
export const wisp: Prop = (canvas, x) => {
  for (const at of [-4, 4, 0]) puff(canvas, x + at, at ? -5 : -7, 4, WATER + 6, -3);
};

/** Several small pictures in a loose group. Digits are the ground's shades, and small letters those of `ramp`. */
function strewn(ramp: Ink, count: number, ...pictures: [string, ...string[]]): Marking {
  return (canvas, x, y) => {
    const roll = diceAt(x, y);
    for (let index = 0; index < count; index++)
      inlay(
        canvas,
        Math.round(x + roll(-22, 22)),
        Math.round(y + roll(-12, 14)),
        [GROUND, ramp],
        choose(pictures, roll(0, 99)),
      );
  };
}

export const pebbles = strewn(INK.stone, 5, '.gf. ffed 2222', 'gf 22', '.ff. .222');
export const twigs = strewn(INK.bark, 3, 'd...... .dd..d. ...ddd. ....222', '...dd ddd22 22...');
export const fronds = strewn(INK.pine, 5, 'f..f..e .f.e.e. ffedede .22c22.', '.f.f. f.e.e .ede. .222.');
export const shells = strewn(INK.pink, 3, '.hgh. hgfgf .gff. .222.', '..f.. ffgfe .fee. .e2e.');
export const bones = strewn(INK.cream, 2, 'f.....f .fffff. f22222f', '.f.f.f.. .f.f.f.. fffffffe .f.f.f.. .2.2.2..');

/** A ragged patch of something low, such as moss. */
export function patch(ink: Ink): Marking {
  return (canvas, x, y) =>
    canvas.oval(x, y, 26, 15, (px, py, under) => {
      const depth = 1 - Math.hypot((px - x) / 26, (py - y) / 15) + mottle(px * 3, py * 4) * 0.3 - hash(px, py) * 0.25;
      return depth > 0.55 ? ink + 1 : depth > 0.25 ? ink : under;
    });
}

export function crack(ink: Ink): Marking {
  return (canvas, x, y) => {
    const roll = diceAt(x, y);
    for (const way of [0, 2.2, 4]) {
      let [fromX, fromY] = [x, y];
      for (let step = 0; step < 4; step++) {
        const angle = way + roll(-0.9, 0.9);
        const [toX, toY] = [fromX + Math.cos(angle) * 7, fromY + Math.sin(angle) * 4];
        canvas.line(fromX, fromY + 1, toX, toY + 1, GROUND + 5);
        canvas.line(fromX, fromY, toX, toY, step < 3 ? ink : GROUND + 2);
        [fromX, fromY] = [toX, toY];
      }
    }
  };
}

export const crater: Marking = (canvas, x, y) => {
  const size = 8 + hash(x, y) * 11;
  canvas.oval(x, y, size + 2, size * 0.6 + 2, GROUND + 5);
  canvas.oval(x, y, size, size * 0.6, GROUND + 2);
  canvas.oval(x + 1, y + 1.5, size - 1.5, size * 0.6 - 1.5, GROUND + 3);
};

export const puddle: Marking = (canvas, x, y) => {
  for (const [across, down, size] of [
    [0, 0, 11],
    [9, 4, 7],
  ] as const)
    canvas.oval(x + across, y + down, size, size * 0.45, tone(-1));
  canvas.line(x - 4, y - 1, x + 1, y - 1, GROUND + 6);
};

export const footprints: Marking = (canvas, x, y) => {
  for (let step = -4; step <= 4; step++) stamp(canvas, x + step * 7, y + step * 2 + (step & 1) * 4, GROUND, '22. .22');
};

export const manhole: Marking = (canvas, x, y) => {
  canvas.oval(x, y, 8, 6, GROUND + 2);
  canvas.oval(x, y, 7, 5, (px, py) => GROUND + (px & 1 && py & 1 ? 2 : 5));
};

export const crossing: Marking = (canvas, x, y) => {
  for (let bar = -3; bar < 3; bar++)
    canvas.rect(x + bar * 9, y - 10, 5, 20, (px, py, under) => (hash(px, py) < 0.07 ? under : INK.cream + 6));
};

export const laneLine: Marking = (canvas, x, y) => {
  for (let dash = -3; dash < 3; dash++) canvas.rect(x + dash * 22, y, 12, 2, INK.gold + 6);
};

export const grate: Marking = (canvas, x, y) =>
  canvas.rect(x - 6, y - 5, 13, 10, (px, py) => GROUND + ((px - x) & 1 && Math.abs(py + 0.5 - y) < 4 ? 1 : 3));

/** Oblong, since rings on the floor are warnings. */
export function rug(ramp: Ink): Marking {
  return (canvas, x, y) =>
    canvas.rect(x - 26, y - 15, 53, 31, (px, py, under) => {
      const [across, down] = [Math.abs(px - x), Math.abs(py - y)];
      if (across > 23) return down & 1 ? INK.cream + 5 : under;
      const inset = Math.min(23 - across, 15 - down);
      if (inset < 4) return inset === 2 ? INK.cream + 5 : ramp + 4;
      return ramp + ((across + down) % 6 === 0 || (across - down) % 6 === 0 ? 4 : 5);
    });
}

export const billows: Marking = (canvas, x, y) => {
  for (const [across, down] of [
    [0, -4],
    [-13, 2],
    [12, 3],
    [0, 7],
  ] as const)
    puff(canvas, x + across, y + down, 9, GROUND + 4);
};

export const knots = strewn(GROUND, 3, '.333. 32.23 .333.', '33.22.33');
export const wildFlowers = strewn(INK.cream, 9, '.h. hfh .h. .2.', 'h.. ... ..h', '.g. gfg .g2');
export const toadstools = strewn(INK.brick, 4, '.ff. eeed .62.', '.f. eed .2.');
