import type { Paint } from './paints.ts';
import { arm, base, body, fin, flicker, group, leg, type Part, striking, wheel } from './parts.ts';
import { box, dots, far, line, oval, shape } from './shapes.ts';

type Torso = readonly [x: number, y: number, width: number, height: number];

/** A rounded torso on four legs that trot in diagonal pairs. `markings` are painted on the torso. */
export function quadruped(fur: Paint, paw: Paint, torso: Torso, legWidth: number, ...markings: string[]): Part {
  const [left, top, width, height] = torso;
  const hip = top + height - 3;
  const limb = (x: number): string =>
    box(fur, x - legWidth / 2, hip - 2, legWidth, 33 - hip, 1) +
    box(paw, x - legWidth / 2, 29.6, legWidth + 0.5, 2.4, 0.6);
  const hind = left + legWidth / 2 + 0.6;
  const fore = left + width - legWidth / 2 - 1;
  const gap = legWidth * 0.9 + 0.6;
  return group(
    leg([hind + gap, hip], 0.5, -1, far(limb(hind + gap))),
    leg([fore, hip], 0, 1, far(limb(fore))),
    leg([hind, hip], 0, -1, limb(hind)),
    leg([fore - gap, hip], 0.5, 1, limb(fore - gap)),
    body(box(fur, left, top, width, height, Math.min(width, height) * 0.45), ...markings),
  );
}

/** Two legs from the hips at height `hip`, with feet that point ahead. */
export function twoLegs(skin: Paint, foot: Paint, hip: number, width: number, back: number, front: number): Part {
  const limb = (x: number): string =>
    box(skin, x - width / 2, hip - 1.5, width, 32.5 - hip, 1) + box(foot, x - width / 2, 29.5, width + 2, 2.5, 1);
  return group(leg([front, hip], 0.5, 1, far(limb(front))), leg([back, hip], 0, -1, limb(back)));
}

/** A broad torso with two legs and heavy arms, to stand under a head centred near (17, 9). */
export function brute(skin: Paint, hand: Paint, ...clothes: string[]): Part {
  return group(arm([24, 16], 0.5, farArm(skin, hand)), bruteTrunk(skin, hand, clothes));
}

/** A brute that swings `weapon`, which is drawn upright from a fist at (27.5, 24). */
export function armedBrute(skin: Paint, hand: Paint, weapon: string, ...clothes: string[]): Part {
  const blow = striking([27.5, 24], 70, weapon);
  return group(blow, body(farArm(skin, hand)), bruteTrunk(skin, hand, clothes));
}

function farArm(skin: Paint, hand: Paint): string {
  return far(line(skin, 5, 'M24 16l3 6'), oval(hand, 27.5, 24, 3));
}

function bruteTrunk(skin: Paint, hand: Paint, clothes: string[]): Part {
  const shadow = far(line(skin, 5, 'M8.7 17l-3.2 6'));
  return group(
    twoLegs(skin, hand, 25, 5, 12, 20),
    body(box(skin, 7, 12, 18, 15.5, 6), ...clothes),
    arm([8, 16], 0, shadow, line(skin, 4.6, 'M7.5 15.5l-3.5 6'), oval(hand, 4.5, 24, 3)),
  );
}

/** Thin legs that ripple, from height `hip` at each `x`. */
export function bugLegs(paint: Paint, hip: number, ...xs: number[]): Part {
  const limbs = xs.map((x, index) => {
    const lean = (index - (xs.length - 1) / 2) * 1.5;
    return leg([x, hip], index / 2, Math.sign(lean), line(paint, 1.8, `M${x} ${hip}l${lean} 2.5V31.1`));
  });
  return group(...limbs);
}

/** Glassy wings that blur between two positions, rooted at (x, y). */
export function buzzingWings(x: number, y: number): Part {
  const blade = (paint: Paint, degrees: number): string =>
    `<g transform="rotate(${degrees} ${x} ${y})">${oval(paint, x, y - 6, 3.2, 6)}</g>`;
  return flicker(blade('ice', 12) + blade('white', -25), blade('ice', -30) + blade('white', -62));
}

export function spokedWheel(rim: Paint, hub: Paint, x: number, radius: number): Part {
  const y = 32 - radius;
  const spoke = radius - 2;
  const spokes = line(hub, 1.7, `M${x - spoke} ${y}h${spoke * 2}M${x} ${y - spoke}v${spoke * 2}`);
  return wheel([x, y], 22.5, oval(rim, x, y, radius), spokes);
}

/** Caterpillar tracks with `rollers` wheels, whose cleats creep while it drives. */
export function tracks(left: number, rollers: number): Part {
  const centres = (y: number): string =>
    Array.from({ length: rollers }, (_, index) => `${left + 4 + index * 5.4},${y}`).join(' ');
  const belt = base(box('coal', left, 24, rollers * 5.4 + 2.6, 8, 4), dots('silver', 2, centres(27.7)));
  const cleats = dots('grey', 1.1, centres(31));
  return (beat) => [...belt(beat), ...(beat.stride === undefined ? [] : [{ svg: cleats, dx: 2 - beat.stride * 5.4 }])];
}

/** An engine's flame, streaming left from (x, y). */
export function exhaust(x: number, y: number): Part {
  const flame = (length: number): string => oval('orange', x, y, length, 2.4) + oval('yellow', x, y, length - 2, 1.3);
  return flicker(flame(6), flame(4));
}

/** A fish's forked tail, joined at (x, y) and `reach` tall on each side. */
export function tailFin(paint: Paint, x: number, y: number, reach: number): Part {
  return fin([x, y], shape(paint, `M${x + 2} ${y}l-9 ${-reach}q3 ${reach} 0 ${reach * 2}z`));
}
