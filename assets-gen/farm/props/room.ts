import { arch, masonry, slab, stamp, tone } from '../../scenery/paint/brushes.ts';
import type { Canvas } from '../../scenery/paint/canvas.ts';
import { INK } from '../../scenery/paint/inks.ts';
import { choose, hash } from '../../scenery/paint/noise.ts';
import { inlay } from '../inlay.ts';
import type { Drawing } from '../strip.ts';

// The walkable floor, measured from the anchor at the middle of the bottom edge.
const [LEFT, RIGHT, BACK, FRONT] = [-64, 64, -80, -16];
/** The wall stops short of the walkable rows, which leaves the furniture a strip of floor to stand on. */
const SKIRTING = BACK - 6;

function floor(canvas: Canvas): void {
  canvas.rect(LEFT - 4, SKIRTING, RIGHT - LEFT + 8, -SKIRTING, (x, y) => {
    const board = Math.floor(y / 6);
    const along = x + 200 + Math.floor(hash(board) * 40);
    if (y === board * 6 || along % 40 === 0) return INK.wood + 3;
    return INK.wood + (hash(along >> 2, y) < 0.035 ? 5 : 4);
  });
  canvas.rect(LEFT - 4, SKIRTING, RIGHT - LEFT + 8, 3, tone(-1));
  canvas.rect(LEFT - 4, SKIRTING + 3, 3, FRONT - SKIRTING, tone(-1));
  const rings = [
    INK.cream + 6,
    INK.brick + 6,
    INK.cream + 6,
    INK.cream + 5,
    INK.teal + 4,
    INK.cream + 6,
    INK.brick + 5,
    INK.brick + 4,
  ] as const;
  canvas.oval(4, -47, 29, 17, tone(-2));
  canvas.oval(4, -48, 29, 17, (x, y) =>
    choose(rings, Math.min(7, Math.hypot((x - 3.5) / 29, (y + 48.5) / 17) * 8 + ((x + y) & 2 ? 0.12 : -0.12))),
  );
}

function backWall(canvas: Canvas): void {
  canvas.rect(LEFT - 4, -124, RIGHT - LEFT + 8, 26, (x, y) => {
    const sprig = (x & 7) === 4 && ((y + (x & 8 ? 4 : 0)) & 7) < 2;
    return sprig ? INK.brick + 6 : INK.wall + (y < -120 ? 4 : (x & 7) === 0 ? 5 : 6);
  });
  canvas.rect(LEFT - 4, -98, RIGHT - LEFT + 8, SKIRTING + 98, (x) => INK.wood + ((x & 7) === 0 ? 2 : 3));
  slab(canvas, LEFT - 4, -99, RIGHT - LEFT + 8, 3, INK.wood + 4);
  canvas.rect(LEFT - 4, SKIRTING - 2, RIGHT - LEFT + 8, 2, INK.wood + 1);
}

function curtainedWindow(canvas: Canvas, x: number): void {
  slab(canvas, x - 11, -118, 22, 19, INK.wood + 3);
  canvas.rect(x - 9, -116, 18, 15, (px, y) =>
    y > -106 + Math.sin(px / 3) * 1.4 ? INK.leaf + 5 : INK.blue + (y > -111 ? 7 : 6),
  );
  canvas.rect(x - 1, -116, 2, 15, INK.wood + 4);
  canvas.rect(x - 9, -109, 18, 1, INK.wood + 4);
  for (const side of [-1, 1])
    canvas.lathe(
      x + side * 11,
      -119,
      19,
      (down) => 2 + Math.abs(down - 0.7) * 3.5,
      (px) => INK.red + 4 + (px & 1),
    );
  canvas.rect(x - 16, -120, 32, 1, INK.wood + 1);
  slab(canvas, x - 13, -100, 26, 3, INK.wood + 6);
}

function fireplace(canvas: Canvas, x: number): void {
  canvas.rect(x - 12, -124, 24, 20, masonry(INK.stone + 4, 8, 4));
  canvas.rect(x - 17, -104, 34, 21, INK.stone + 1);
  canvas.rect(x - 16, -104, 32, 21, masonry(INK.stone + 5, 8, 4));
  arch(canvas, x, -83, 20, 17, INK.stone + 2);
  arch(canvas, x, -83, 18, 16, (_x, y) => INK.brick + (y > -90 ? 1 : 0));
  inlay(
    canvas,
    x,
    -83,
    [INK.lava, INK.bark],
    '.....4...... .....44..3.. ..3.454..... ..44555.44.. .3455654543. .4556766554. .4567776654. .3567777653. eeeddc6deedd .ddccbbccdc.',
  );
  slab(canvas, x - 18, -83, 36, 4, INK.stone + 4);
  slab(canvas, x - 19, -107, 38, 4, INK.wood + 4);
  canvas.rect(x - 16, -103, 32, 1, tone(-2));
  slab(canvas, x - 7, -120, 14, 11, INK.gold + 4);
  inlay(
    canvas,
    x,
    -111,
    [INK.blue, INK.leaf, INK.gold],
    '6666666HG6 6776666GG6 6666666666 77ff777777 fffeef77ee eeeeeeeedd ddeeeddddd',
  );
  for (const side of [-15, 15]) inlay(canvas, x + side, -107, [INK.cream, INK.lamp], '.g. .e. .7. .6. 333');
}

function dresser(canvas: Canvas, x: number): void {
  canvas.rect(x - 14, -118, 28, 38, INK.wood);
  slab(canvas, x - 13, -117, 26, 36, INK.wood + 4);
  for (const top of [-114, -104]) canvas.rect(x - 11, top, 22, 8, INK.wood + 1);
  for (let book = 0; book < 7; book++) {
    const tall = 5 + Math.floor(hash(book, 4) * 3);
    canvas.rect(
      x - 10 + book * 3,
      -106 - tall,
      3,
      tall,
      (px) => choose([INK.red, INK.teal, INK.gold, INK.blue], book) + ((px - x + 10) % 3 === 2 ? 3 : 4),
    );
  }
  [INK.red, INK.gold, INK.purple].forEach((jam, index) => {
    inlay(canvas, x - 7 + index * 7, -96, [jam, INK.cream], '.hhg. .ggf. 56443 56443 44433');
  });
  for (const left of [x - 11, x + 1]) {
    slab(canvas, left, -93, 10, 10, INK.wood + 5);
    stamp(canvas, left + (left < x ? 8 : 2), -87, INK.wood, '1 2');
  }
}

function outerWalls(canvas: Canvas): void {
  const beam = (left: number, top: number, width: number, height: number): void => {
    canvas.rect(left, top, width, height, INK.bark);
    slab(canvas, left + 1, top + 1, width - 2, height - 2, INK.bark + 4);
  };
  canvas.rect(-80, FRONT + 2, 160, 14, (x, y, under) =>
    x >= -16 && x < 0 ? under : y < FRONT + 8 ? 0 : INK.bark + ((y & 3) === 0 ? 1 : 2),
  );
  for (const left of [LEFT - 10, RIGHT + 3]) beam(left, -128, 7, 128);
  beam(LEFT - 10, -128, RIGHT - LEFT + 20, 6);
  beam(LEFT - 10, FRONT + 2, 58, 7);
  beam(0, FRONT + 2, RIGHT + 10, 7);
  for (const left of [-80, RIGHT + 10]) canvas.rect(left, -128, 6, 128, 0);
  slab(canvas, -15, FRONT - 1, 14, 11, INK.red + 3);
  canvas.rect(-13, FRONT + 1, 10, 7, (x, y) => INK.gold + 4 + ((x + y) & 1));
}

export const ROOM: Drawing = {
  width: 160,
  above: 128,
  bare: true,
  paint(canvas) {
    floor(canvas);
    backWall(canvas);
    curtainedWindow(canvas, -44);
    fireplace(canvas, 0);
    dresser(canvas, 48);
    inlay(
      canvas,
      26,
      -80,
      [INK.leaf, INK.brick],
      '....6.... .6.565.5. 565454554 .4554443. 55343344. .3.232.3. .ggggffe. ..feedc.. ..feedc.. ..eddcb..',
    );
    inlay(
      canvas,
      -25,
      -80,
      [INK.bark, INK.wood],
      '...1gg1... ..1gefg1.. .11gffg11. 1gg1111gg1 gefg11gefg gffg11gffg 1111111111',
    );
    outerWalls(canvas);
  },
};

export const BED: Drawing = {
  width: 32,
  above: 40,
  paint(canvas) {
    canvas.dome(0, -34, 13, 4, INK.wood + 5);
    slab(canvas, -13, -35, 26, 8, INK.wood + 3);
    canvas.rect(-13, -30, 26, 24, INK.cream + 5);
    canvas.lathe(
      0,
      -31,
      8,
      (down) => 9 - (down < 0.1 || down > 0.9 ? 1 : 0),
      (_x, y) => INK.cream + (y === -24 ? 4 : y === -25 ? 6 : 7),
    );
    canvas.rect(-14, -21, 28, 16, (x, y) => {
      const check = (Math.floor((x + 14) / 4) & 1) + (Math.floor((y + 22) / 4) & 1);
      return INK.blue + 4 + check - (x > 11 || x < -13 ? 1 : 0);
    });
    slab(canvas, -14, -22, 28, 4, INK.cream + 6);
    canvas.rect(-14, -18, 28, 1, tone(-1));
    slab(canvas, -13, -7, 26, 5, INK.wood + 4);
    for (const left of [-15, 12]) {
      slab(canvas, left, -38, 3, 12, INK.wood + 5);
      slab(canvas, left, -10, 3, 9, INK.wood + 5);
    }
  },
};
