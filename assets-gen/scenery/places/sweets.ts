import { coat, snowCap } from '../ground/caps.ts';
import { strew } from '../ground/fills.ts';
import { ore } from '../ground/finds.ts';
import { bar } from '../ground/ledges.ts';
import { liquid } from '../ground/pits.ts';
import { cottage } from '../motifs/buildings.ts';
import { driftingClouds, horizonClouds } from '../motifs/clouds.ts';
import { land, skyline } from '../motifs/land.ts';
import {
  cake,
  candyCane,
  candyFloss,
  drips,
  gumdrops,
  iceCream,
  lollipop,
  pudding,
  sprinkle,
} from '../motifs/treats.ts';
import { dappled, spread, tone } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK } from '../paint/inks.ts';
import { choose } from '../paint/noise.ts';
import { glints, type Particle } from '../particles.ts';
import type { Painter, Scene } from '../scene.ts';

const SPRINKLES: Particle = {
  ramp: 'teal',
  frames: ['... 665 ...', '6.. .6. ..5', '.6. .6. .5.', '..6 .6. 5..'],
  fps: 5,
  count: 10,
  velocity: [-4, 16],
  sway: 5,
};

const puddingPeaks: Painter = (canvas, random) => {
  spread(canvas, random, 7, (x, index) =>
    pudding(canvas, x, 176, random.int(52, 96), choose([INK.purple + 5, INK.wood + 4, INK.pink + 4], index)),
  );
  canvas.flood(174, INK.pink + 4);
};

const bakery: Painter = (canvas, random) => {
  const line = skyline(canvas, random, 168, 9, 4);
  spread(canvas, random, 8, (x, index) => {
    const size = random.int(34, 48);
    if (index % 4 === 0) cake(canvas, x, line(x) + 8, 3);
    else if (index % 4 === 2) cottage(canvas, x, line(x) + 3, 20, INK.wood + 4, INK.accent + 5);
    else iceCream(canvas, x, line(x) + 8, size);
  });
  land(canvas, line, INK.grass + 4, 50, (x, y, depth) => {
    if (depth < drips(x) + 1) return INK.cream + (depth < 2 ? 7 : 6);
    return INK.grass + ((x + y * 2) & 16 ? 4 : 5);
  });
};

const lollipopGrove: Painter = (canvas, random) => {
  const line = skyline(canvas, random, 190, 9, 5);
  spread(canvas, random, 10, (x, index) => {
    const height = random.int(46, 78);
    if (index % 3 === 0) lollipop(canvas, x, line(x) + 2, height, choose([INK.accent, INK.orange], index));
    else if (index % 3 === 1) candyFloss(canvas, x, line(x) + 2, height);
    else candyCane(canvas, x, line(x) + 2, height * 0.8);
  });
  land(canvas, line, INK.wood + 4, 72, (x, y, depth) => {
    if (depth < drips(x + 40) + 3) return INK.bloom + (depth < 2 ? 6 : 5);
    return INK.wood + ((x + y) % 8 === 0 || (x - y) % 8 === 0 ? 4 : 5);
  });
  spread(canvas, random, 9, (x) => gumdrops(canvas, x, line(x) + 4, 8));
};

const sponge: Painter = (canvas, random) => {
  canvas.flood(0, dappled(INK.soil + 4, 3, 4));
  strew(random, 15, (x, y, luck) => canvas.rect(x, y, 1 + luck * 2, luck > 0.7 ? 2 : 1, tone(luck > 0.3 ? -1 : 1)));
  for (let x = 0; x < canvas.width; x++) {
    for (let layer = 0; layer < 4; layer++) {
      const [top, ramp] = [layer * 32 + 21, layer & 1 ? INK.red - 2 : INK.soil + 1];
      const depth = Math.round(2 + drips(x + layer * 37) / 2.5);
      canvas.rect(x, top, 1, depth, (_x, y) => ramp + (y === top ? 6 : 5));
      canvas.dot(x, top + depth, INK.soil + 2);
    }
  }
};

function icing(canvas: Canvas): void {
  if (canvas.season === 'winter') snowCap(canvas);
  else coat(canvas, INK.grass + 5, (x) => drips(x) + 2);
  for (let x = 2; x < canvas.width; x += 5) sprinkle(canvas, x, 1 + ((x * 7) % 3));
}

export const SWEETS: Scene = {
  ramps: {
    sky: '#9484ec #dc9ce8 #fcc0d8 #fff0d0',
    cloud: '#a070bc #e0a0d4 #fcd8ec #ffffff',
    soil: '#200c20 #502430 #8c4c38 #d89860',
  },
  seasonRamps: {
    spring: { grass: '#185058 #38a088 #8ce4b0 #f0ffe0' },
    summer: { grass: '#581850 #c04888 #fc94b8 #fff0ec', bloom: '#284080 #4c94cc #98e0f0 #f4ffff' },
    autumn: { grass: '#502028 #a85828 #f0a840 #fff0b0' },
  },
  heavens: 'day',
  layers: [
    horizonClouds(140, 56),
    driftingClouds(5),
    { parallax: 0.09, haze: 0.48, mist: [125, 180], paint: puddingPeaks },
    { parallax: 0.22, haze: 0.38, mist: [170, 230], paint: bakery },
    { parallax: 0.44, haze: 0.28, mist: [175, 225], paint: lollipopGrove },
  ],
  ground: {
    fill: sponge,
    cap: icing,
    ledge: (canvas) => bar(canvas, (x, y) => (y < 3 ? INK.cream + 5 : INK.soil + choose([5, 4, 4, 4, 4, 4, 3, 1], x))),
    pit: liquid(INK.bark),
    buried: [ore(INK.pink), ore(INK.teal), ore(INK.gold)],
  },
  props: [
    { cells: [2, 4], paint: (canvas, x) => lollipop(canvas, x, 0, 58, INK.red) },
    { cells: [2, 4], paint: (canvas, x) => candyFloss(canvas, x, 0, 56) },
    { cells: [2, 3], paint: (canvas, x) => candyCane(canvas, x, 0, 42) },
    { cells: [2, 1], paint: (canvas, x) => gumdrops(canvas, x, 0, 7) },
  ],
  particles: [SPRINKLES, glints('gold', 8)],
};
