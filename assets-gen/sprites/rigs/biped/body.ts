import type { Figure, Layer, Pose, Poses, View } from '../../types.ts';
import { mix, type Paint, shade } from './paints.ts';
import { back, block, CELL, front, frontAndBack, type Part, shape, side } from './part.ts';
import type { Clothes } from './parts/clothes.ts';
import type { Eyes, Gaze } from './parts/eyes.ts';
import type { Tool } from './parts/tools.ts';
import { type Cell, STANCES, type Stance } from './stances.ts';

/** Who is inside the clothes. */
export interface Wearer {
  skin: Paint;
  head: Part;
  /** Ears, horns and muzzles, which poke through any hat. */
  features?: Part;
  eyes: Eyes;
  tail?: Part;
}

export interface Outfit {
  clothes: Clothes;
  hat?: Part;
  /** The hat is a hood, mask or helmet that makes the look what it is, so another hat goes on top of it. */
  keepsHat?: boolean;
  gloves?: Paint;
  shoes?: Paint;
  /** A cape, wings or a pack. */
  onBack?: Part;
  tool?: Tool;
  /** Shambles with both arms held out. */
  reaches?: boolean;
}

const shoe = shape(side(0, '111 1111', 0), frontAndBack(0, '111*2', 0));
const STREAK = shape(
  side(5, 'www ..www ....ww*2 .....ww*3 ......w*2', 23),
  front(18, '......w*2 .....ww*2 ...www wwww', 18),
  back(0, 'wwww ...www .....ww*2 ......w*2', 21),
)();

const SHOULDERS = [7, 15] as const;
const HIPS = [9, 12] as const;
const GRIP: Cell = [18, 16];
const REACHING: readonly [Cell, Cell] = [
  [11, 14],
  [19, 14],
];

function at(svg: string, ...shifts: Cell[]): Layer {
  const [x, y] = shifts.reduce(([sumX, sumY], [dx, dy]) => [sumX + dx, sumY + dy], [0, 0]);
  return { svg, dx: x * CELL, dy: y * CELL };
}

/** Rounds towards `to`, so that left and right limbs bend alike. */
function halfway(from: Cell, to: Cell): Cell {
  const step = (start: number, end: number): number => end - Math.trunc((end - start) / 2);
  return [step(from[0], to[0]), step(from[1], to[1])];
}

/** Every picture of one view, drawn once for all its frames. */
interface Pieces {
  sleeve: string;
  hand: string;
  legs: readonly [string, string];
  shoe: string;
  torso: string;
  onBack: string;
  tail: string;
  head: string;
  hat: string;
  features: string;
  eyes: Record<Gaze, string>;
  tool: string;
  streak: string;
}

function drawPieces({ skin, head, features, eyes, tail }: Wearer, outfit: Outfit, view: View): Pieces {
  const { torso, sleeves, legs = skin } = outfit.clothes;
  return {
    // A sleeve is a touch darker than its shirt, or it would vanish when it crosses the chest.
    sleeve: block(2, sleeves ? mix(sleeves, shade(sleeves), 0.6) : skin),
    hand: block(2, outfit.gloves ?? skin),
    legs: [block(3, legs), block(3, view === 'side' ? shade(legs) : legs)],
    shoe: shoe(outfit.shoes ?? skin)(view),
    torso: torso(view),
    onBack: outfit.onBack?.(view) ?? '',
    tail: tail?.(view) ?? '',
    head: head(view),
    hat: outfit.hat?.(view) ?? '',
    features: features?.(view) ?? '',
    eyes: { open: eyes.open(view), shut: eyes.shut(view), wince: eyes.wince(view), out: eyes.out(view) },
    tool: outfit.tool?.part(view) ?? '',
    streak: STREAK(view),
  };
}

/** Limbs are chains of small blocks, so one picture for each colour serves every stance. */
function arm(pieces: Pieces, { body }: Stance, which: 0 | 1, hand: Cell): Layer[] {
  const shoulder: Cell = [SHOULDERS[which], 14];
  return [
    at(pieces.sleeve, body, shoulder),
    at(pieces.sleeve, body, halfway(shoulder, hand)),
    at(pieces.hand, body, hand),
  ];
}

function leg(pieces: Pieces, { body, feet }: Stance, which: 0 | 1): Layer[] {
  const [x, y] = feet[which];
  const knee = halfway([HIPS[which] + body[0], 19 + body[1]], [x, y - 2]);
  return [at(pieces.legs[which], knee), at(pieces.shoe, [x, y])];
}

function pose(pieces: Pieces, stance: Stance, view: View, outfit: Outfit): Pose {
  // The fallen have let go of their tools.
  const tool = stance.gaze === 'out' ? undefined : outfit.tool;
  const { body } = stance;
  const hands = outfit.reaches && view === 'side' && stance.hands[1][0] < GRIP[0] ? REACHING : stance.hands;
  // A tool that is being carried is held out, clear of the face.
  const carrying = tool && stance.swing === 0 && hands[1][0] <= GRIP[0];
  const toolHand: Cell = carrying ? [GRIP[0] + 1, Math.min(hands[1][1], GRIP[1])] : hands[1];
  const held: Layer = {
    ...at(pieces.tool, body, toolHand, [-GRIP[0], -GRIP[1]]),
    pivot: [(GRIP[0] + 1) * CELL, (GRIP[1] + 1) * CELL],
    angle: tool?.swings ? stance.swing : 0,
  };
  const behind = [pieces.onBack, pieces.tail].map((svg) => at(svg, body, [0, stance.flutters ? -1 : 0]));
  const trunk = [...leg(pieces, stance, 1), ...leg(pieces, stance, 0), at(pieces.torso, body)];
  const onNeck = (svg: string): Layer => ({ ...at(svg, body, stance.head), head: true });
  const head = [onNeck(pieces.head), { ...onNeck(pieces.hat), hat: !outfit.keepsHat }];
  const face = [pieces.features, pieces.eyes[stance.gaze]].map(onNeck);
  const freeArm = arm(pieces, stance, 0, hands[0]);
  const toolArm = arm(pieces, stance, 1, toolHand);
  const grip = tool ? [held, at(pieces.hand, body, toolHand)] : [];
  const streak = stance.strikes && (!tool || tool.swings) ? [at(pieces.streak)] : [];
  const layers = {
    side: [...behind, ...toolArm, ...trunk, ...freeArm, ...head, ...grip, ...face, ...streak],
    front: [...behind, ...trunk, ...freeArm, ...toolArm, ...head, ...grip, ...face, ...streak],
    back: [...grip, ...freeArm, ...toolArm, ...trunk, ...behind, ...head, ...face, ...streak],
  };
  return layers[view].filter((layer) => layer.svg);
}

function posesFor(wearer: Wearer, outfit: Outfit, view: View): Poses {
  const pieces = drawPieces(wearer, outfit, view);
  const frames = (stances: Stance[]): Pose[] => stances.map((stance) => pose(pieces, stance, view, outfit));
  const { idle, ...others } = STANCES[view];
  return {
    idle: frames(idle),
    ...Object.fromEntries(Object.entries(others).map(([action, stances]) => [action, frames(stances)])),
  };
}

export function bipedFigure(wearer: Wearer, outfit: Outfit): Figure {
  return {
    side: posesFor(wearer, outfit, 'side'),
    // Drawn on demand, because side-on games never ask for them.
    get front(): Poses {
      return posesFor(wearer, outfit, 'front');
    },
    get back(): Poses {
      return posesFor(wearer, outfit, 'back');
    },
  };
}
