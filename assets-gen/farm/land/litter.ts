import type { Season } from '../../look.ts';
import { stamp } from '../../scenery/paint/brushes.ts';
import type { Canvas } from '../../scenery/paint/canvas.ts';
import { INK, type Ink } from '../../scenery/paint/inks.ts';
import { choose } from '../../scenery/paint/noise.ts';
import type { Litter } from '../homesteads.ts';
import { inlay } from '../inlay.ts';
import { GREENERY, GROUND, VERGE } from './surfaces.ts';

/** Paints one small thing on the ground. `luck`, from 0 to 1, picks its shape, and `drift` is shared by neighbours. */
type Detail = (canvas: Canvas, x: number, y: number, luck: number, drift: number) => void;

/** Digits are the ground's shades, and small letters those of one of `ramps`. */
function detail(ramps: readonly [Ink, ...Ink[]], ...pictures: [string, ...string[]]): Detail {
  return (canvas, x, y, luck, drift) =>
    inlay(
      canvas,
      x,
      y,
      [GROUND, choose(ramps, drift * ramps.length), INK.gold],
      choose(pictures, luck * pictures.length),
    );
}

const tuft = detail(
  [GROUND],
  '2.2 .2.',
  '..6.. 2.2.2 .222.',
  '6..6 2.2. .22.',
  '.6. .2.2 22.2',
  '6.6 .6.',
  '2...2 .2.2.',
);
const tallGrass = detail([GROUND], '...6... .6.2..6 .2.2.2. 2.222.2 .21212.', '.6..6. .2.62. 62.2.6 .2122.');
const ripple = detail(
  [GROUND],
  '..6666.. 66.333.6 .33.....',
  '.666. 33.33',
  '666...... 333666... ...333666',
  '3',
  '6.. ..3',
);
const grit = detail([GROUND], '66 22', '2', '.6 2.', '2.... .22.. ...22', '6... ...2');
const pebble = detail([INK.stone], '.gf. ffed 2222', '.ggf... gffed.. eeddc.f 22222.2', 'gf 22');
const clover = detail(
  [GROUND],
  '.55.55. 5655655 2552552 .22.22.',
  '..66.... .6555.66 .2552655 ..22.255 ......22',
  '...6..... .6.5..6.. .5.5.65.6 625252525 .2222222.',
  '6.6 525 .2.',
  '.6...6. .56.65. 2252522 .22222.',
);
const flower = detail(
  [INK.cream, INK.pink, INK.cream, INK.blue, INK.pink, INK.purple],
  '..h.. .hFg. ..g.. 6.1.6 .212.',
  '.hh.. hFFg. hFEg. .gg.. .21.6 ..12.',
  '.h..... hFg..h. .g..hFg .1...g. 212..1. ....212',
  'g.g gfg .f. .1. 212',
  '.h. hFg .g. .2.',
);
const summerFlower = detail(
  [INK.red, INK.gold, INK.cream],
  '.ff.. fgHe. fHFe. .ee.. .21.6 ..12.',
  '.g..... gHf..g. .f..gHf .1...f. 212..1. ....212',
  '..g.. .gEf. ..f.. 6.1.6 .212.',
);
const petal = detail([INK.pink], 'hg', 'g... ...h', '.g g.');
const leaf = detail(
  [INK.orange, INK.red, INK.orange],
  '..ff .ffe feed d22.',
  'ff... fee.. .eed. ..22d',
  '.f.f. ffefe .eed. .2d2.',
  'GF..... FEE..fe .22.fed ....22.',
  'fe. .ed',
);
const mushroom = detail([INK.red, INK.wood], '.fhe. ehedd ..H.. .2G2.', '.fe. eedd .H2.');
const fern = detail([INK.pine], 'f..f..e .f.e.e. ffedede .22c22.', '.f.f. f.e.e .ede. .222.');
const twig = detail([INK.bark], 'd..d .dd. .c.. 333.', 'e.e .d. 3c3');
const tracks = detail([GROUND], '......33 ........ ...33... ........ 33......', '2.2 .2.');
const snowdrift = detail([GROUND], '..777... .777665. 76655552 .222222.', '.77. 7665 .222', '7.. ..7');
const sparkle = detail([GROUND], '.7. 777 .7.', '7');
const succulent = detail([GREENERY], '..f.. f.e.e efede .ddc. 22222', '.FG. .fe. fedd fedc 2222');
const scrub = detail([INK.wood], 'd.d.d .ddc. ..c.. .222.', 'e..d .dc. .222');
const shell = detail(
  [INK.pink, INK.orange, INK.cream],
  '.hgh. hgfgf .gff. .222.',
  '..f.. ffgfe .fee. .e2e.',
  'hg gf 22',
);
const crater = detail([GROUND], '..2222.. .211112. 62333326 .666666.', '.222. 21112 .666.');
const gem = detail([INK.crystal], '.g... .fe.g ffd.e 2ed22', '.h. gfe 2e2');
const ember = detail([INK.lava], '1d..... .1ef1.. ...1ed1', 'f 1', '..1d 1fe. d1..');
const bone = detail([INK.stone], 'g...g .ggf. f222f', '.ggf. gfffe gcdce gfffe fffed 22222', '.g. gfe .f. .e. 222');
const sprinkle = detail(
  [INK.cream, INK.blue, INK.gold, INK.purple],
  'hg.. gff. 2.fe ..22',
  'hggf ffee 2222',
  '..hg .gfe ffe2 22..',
);

interface Scatter {
  /** Found all over. */
  common: Detail;
  /** Found in the dark patches and along fences. */
  thick: Detail;
  /** Found here and there. */
  rare: readonly [Detail, ...Detail[]];
  /** Found in drifts. */
  drifts: readonly [Detail, ...Detail[]];
}

const SEASONAL: Record<Season, Scatter['drifts']> = {
  spring: [flower, flower, petal],
  summer: [summerFlower, tallGrass, summerFlower],
  autumn: [leaf],
  winter: [sparkle, ripple],
};

const LITTER: Record<Litter, Partial<Scatter> & Pick<Scatter, 'common' | 'rare'>> = {
  meadow: { common: tuft, rare: [pebble, tallGrass, tallGrass] },
  woodland: { common: tuft, rare: [fern, mushroom, fern, pebble] },
  dunes: { common: ripple, rare: [succulent, scrub, pebble], drifts: [ripple] },
  shells: { common: ripple, rare: [shell, shell, pebble, succulent], drifts: [grit, ripple] },
  craters: { common: grit, rare: [crater, crater, gem], drifts: [grit, crater] },
  embers: { common: grit, rare: [ember, crater], drifts: [grit, ember] },
  gems: { common: grit, rare: [gem, pebble], drifts: [grit, grit, gem] },
  bones: { common: tuft, rare: [bone, bone, mushroom], drifts: [tallGrass] },
  sprinkles: { common: ripple, rare: [sprinkle], drifts: [sprinkle] },
};

/** What lies on the ground of a place in a season. */
export function scatterFor(litter: Litter, season: Season): Scatter {
  const { common, rare, drifts } = LITTER[litter];
  if (season === 'winter')
    return { common: ripple, thick: snowdrift, rare: [twig, tracks, pebble], drifts: SEASONAL.winter };
  const thick = common === tuft ? clover : common;
  if (!drifts) return { common, thick, rare, drifts: SEASONAL[season] };
  return { common, thick, rare, drifts: season === 'summer' ? drifts : [...drifts, SEASONAL[season][0]] };
}

/** A stone or a scuff on a path or a bed. */
export function scuff(canvas: Canvas, x: number, y: number, surface: Ink, luck: number): void {
  stamp(canvas, x, y, surface, choose(['66 22', '33', '2', '3.. ..3', '.66. 6553 .22.', '333'], luck * 6));
}

export function sprig(canvas: Canvas, x: number, y: number, luck: number): void {
  stamp(canvas, x, y, VERGE, choose(['2.2 .2.', '..6.. 2.2.2 .222.', '6..6 2.2. .22.'], luck * 3));
}
