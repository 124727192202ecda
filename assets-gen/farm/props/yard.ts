import { post, slab, stamp, tone } from '../../scenery/paint/brushes.ts';
import type { Canvas } from '../../scenery/paint/canvas.ts';
import { INK } from '../../scenery/paint/inks.ts';
import { hash } from '../../scenery/paint/noise.ts';
import { inlay } from '../inlay.ts';
import type { Drawing } from '../strip.ts';

function boards(canvas: Canvas, left: number, top: number, width: number, height: number, shade: number): void {
  slab(canvas, left, top, width, height, (_x, y) => INK.wood + shade - ((y - top) % 4 === 3 ? 1 : 0));
}

export const STALL: Drawing = {
  width: 60,
  above: 48,
  below: 3,
  shadow: [30, 5, -2],
  paint(canvas) {
    canvas.rect(-25, -32, 50, 20, (x, y) => INK.wood + (y < -26 || x % 6 === 0 ? 1 : 2));
    for (const x of [-25.5, 25.5]) post(canvas, x, -1, 3, 34, INK.wood + 4);
    boards(canvas, -26, -9, 52, 8, 4);
    slab(canvas, -28, -14, 56, 6, INK.wood + 6);
    canvas.rect(-26, -8, 52, 1, tone(-2));
    for (const x of [-18, -6, 6, 18]) stamp(canvas, x, -3, INK.cream, '77776 73636 66665');
    const stripe = (x: number): number => (Math.floor(x / 7 + 4.5) & 1 ? INK.cream + 6 : INK.teal + 4);
    canvas.lathe(
      0,
      -46,
      14,
      (down) => 24 + down * 4.5,
      (x, y) => stripe(((x + 0.5) * 28.5) / (24 + ((y + 46) / 14) * 4.5)) + (y > -36 || y === -46 ? 1 : 0),
    );
    for (let x = -28; x < 28; x++) {
      const across = (x + 31) % 7;
      canvas.rect(
        x,
        -32,
        1,
        across === 0 || across === 6 ? 3 : across === 1 || across === 5 ? 4 : 5,
        stripe(x + 0.5) - 1,
      );
    }
    if (canvas.season !== 'winter') return;
    canvas.lathe(
      0,
      -47,
      12,
      (down) => 24 + down * 4,
      (x, y, under) => {
        const left = -39 + Math.abs(Math.sin(x / 3)) * 3 - y;
        return left < 0 ? under : INK.snow + (left < 1.5 ? 5 : 7);
      },
    );
  },
};

export const BIN: Drawing = {
  width: 22,
  above: 26,
  below: 2,
  frames: 2,
  snowy: true,
  shadow: [11, 3.5, -2],
  paint(canvas, open) {
    boards(canvas, -8, -12, 16, 11, 4);
    for (const x of [-8, 6]) slab(canvas, x, -12, 2, 11, INK.wood + 3);
    if (open) {
      boards(canvas, -8, -24, 16, 8, 3);
      slab(canvas, -9, -17, 18, 6, INK.wood + 5);
      canvas.rect(-7, -16, 14, 4, (_x, y) => INK.wood + (y < -14 ? 0 : 1));
    } else {
      boards(canvas, -9, -19, 18, 8, 5);
      for (const x of [-6, 4]) slab(canvas, x, -19, 2, 8, INK.metal + 4);
      canvas.rect(-8, -11, 16, 1, tone(-2));
    }
    stamp(canvas, 0, -2, INK.gold, '..1111.. .177651. 17636541 17636541 16535441 15554431 .144331. ..1111..');
  },
};

export const BENCH: Drawing = {
  width: 36,
  above: 30,
  below: 2,
  snowy: true,
  shadow: [18, 4, -2],
  paint(canvas) {
    boards(canvas, -14, -28, 28, 13, 3);
    inlay(canvas, -7, -18, [INK.metal, INK.wood], '66665 55543 ..g.. ..g.. ..f.. ..f.. ..e..');
    inlay(canvas, 5, -20, [INK.metal, INK.red], '......777fff .77776666f.e 766666555eee 5.5.5.4.4...');
    for (const x of [-14, 11]) slab(canvas, x, -9, 3, 8, INK.wood + 3);
    canvas.rect(-11, -5, 22, 2, INK.wood + 2);
    slab(canvas, -16, -16, 32, 6, INK.wood + 6);
    slab(canvas, -16, -10, 32, 2, INK.wood + 3);
    stamp(canvas, 8, -11, INK.metal, '677777765 .44555431 ...332... ..44432..');
    inlay(canvas, -8, -11, [INK.red, INK.metal], '..fff.. .f...e. 5555554 433g332 3333322');
  },
};

export const TROUGH: Drawing = {
  width: 34,
  above: 17,
  below: 2,
  snowy: true,
  shadow: [17, 3.5, -2],
  paint(canvas) {
    slab(canvas, -15, -14, 30, 7, INK.wood + 5);
    canvas.rect(-13, -12, 26, 4, INK.wood + 1);
    for (let x = -12; x < 12; x++) {
      const tall = 2 + Math.round(hash(x, 5) * 2 + Math.cos(x / 7) * 1.5);
      canvas.rect(x, -8 - tall, 1, tall, (_x, y) => INK.gold + 4 + Math.floor(hash(x + y, 2) * 3));
    }
    boards(canvas, -15, -8, 30, 6, 4);
    for (const x of [-12, 9]) slab(canvas, x, -8, 3, 7, INK.wood + 3);
  },
};

export const LAMP: Drawing = {
  width: 18,
  above: 33,
  below: 1,
  frames: 2,
  paint(canvas, lit) {
    if (!lit) {
      post(canvas, 0, -3, 2, 18, INK.wood + 4);
      stamp(canvas, 0, -2, INK.stone, '.6654. 555443 444332');
      stamp(
        canvas,
        0,
        -19,
        INK.metal,
        '...43... ..4432.. .444322. 44333221 .2....1. .2....1. .2....1. .2....1. .2....1. .333221. ..2211..',
      );
      if (canvas.season === 'winter') stamp(canvas, 0, -27, INK.snow, '...77... ..7776.. .777665.');
    }
    stamp(canvas, 0, -21, lit ? INK.lamp : INK.cream, '5665 6776 6776 5665 4554');
  },
};

export const SCARECROW: Drawing = {
  width: 24,
  above: 33,
  frames: 2,
  paint(canvas, sway) {
    post(canvas, 0, -2, 2, 12, INK.wood + 4);
    for (const side of [-1, 1]) {
      const lift = side === (sway ? 1 : -1) ? 1 : 0;
      inlay(
        canvas,
        side * 7,
        -14 - lift,
        [INK.purple, INK.gold],
        side < 0 ? 'g.5555 fg5544 g.4444 ..3.3.' : '4444.g 4443ff 3333.f .2.2..',
      );
    }
    inlay(
      canvas,
      0,
      -9,
      [INK.purple, INK.gold, INK.red],
      `
      5FFEEED4
      555ED444
      555E4443
      554444f3
      5FE444e3
      5ED44433
      4.44.3.3
      g.gf.f.e`,
    );
    inlay(
      canvas,
      sway,
      -17,
      [INK.sand, INK.wood, INK.red],
      `
      ......gff.....
      .....gffee....
      ....EEEDDC....
      .gggggfffffee.
      ff.eeeeeeedd.d
      ...44444433...
      ..6666666554..
      ..6606660654..
      ..6606660654..
      ..556EE66544..
      ...55555544...
      ....444433....`,
    );
  },
};

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];

export const FENCE: Drawing = {
  width: 16,
  above: 20,
  frames: 16,
  paint(canvas, sides) {
    const winter = canvas.season === 'winter';
    const [left, right] = [sides & WEST ? -8 : 0, sides & EAST ? 8 : 0];
    for (const y of [-13, -8]) {
      canvas.span(left, right, y, winter ? INK.snow + 7 : INK.wood + 6);
      canvas.span(left, right, y + 1, INK.wood + 4);
    }
    const rail = (top: number, height: number): void =>
      canvas.rect(-1, top, 2, height, (x) => INK.wood + (x < 0 ? 4 : 3));
    if (sides & NORTH) rail(-20, 4);
    stamp(canvas, 0, -4, INK.wood, `.7776. 777665 ${'655543 '.repeat(3)}653443 ${'655443 '.repeat(4)}544432 .4332.`);
    if (winter) stamp(canvas, 0, -14, INK.snow, '.7777. 777776 66.655');
    if (sides & SOUTH) rail(-8, 8);
  },
};
