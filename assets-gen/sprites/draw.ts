import type { Image } from '../image.ts';
import { memoise } from '../memoise.ts';
import { bodyBox, outerBox } from './box.ts';
import { type Cel, moved } from './cel.ts';
import { createFinisher } from './finish.ts';
import { dresser } from './modifiers/dress.ts';
import { AURAS, seeThrough } from './modifiers/variants.ts';
import { animate, type Reels, standing } from './motion/animate.ts';
import { glint } from './motion/reactions.ts';
import { packSheet } from './pack-sheet.ts';
import { pixelise } from './pixelise.ts';
import { ANIMAL_HEAD_IDS } from './rigs/biped/index.ts';
import { isAlive, lensFor, lensToFill, subjectOf } from './subject.ts';
import { ACTIONS, type Art, type Box, type Pose, type Poses, type Sprite, type Use, type View } from './types.ts';

/** Idle speeds: wings, glints and fixtures are brisk, and breathing is slow. */
const BRISK_FPS = 9;
const RESTING_FPS = 5;

function recipe({ id, outfit, tint, variant, hat, build }: Art, ...more: string[]): string {
  return [id, outfit, tint, variant, hat, build, ...more].join();
}

function isSamePose(first: Pose, second: Pose): boolean {
  const fields = ['svg', 'dx', 'dy', 'angle', 'scaleX', 'scaleY'] as const;
  return (
    first.length === second.length &&
    first.every((layer, index) => fields.every((field) => layer[field] === second[index]?.[field]))
  );
}

function drawPoses(poses: Poses, draw: (pose: Pose) => Cel): Reels {
  // Rigs often hold a pose for several frames.
  const drawn: { pose: Pose; cel: Cel }[] = [];
  const drawOnce = (pose: Pose): Cel => {
    const cel = drawn.find((earlier) => isSamePose(earlier.pose, pose))?.cel ?? draw(pose);
    drawn.push({ pose, cel });
    return cel;
  };
  const reels: Reels = { idle: [] };
  for (const action of ACTIONS) if (poses[action]) reels[action] = poses[action].map(drawOnce);
  return reels;
}

/** The steps from a posed frame to a finished one, standing on its outline. */
function finisherFor({ variant }: Art): (cel: Cel, frame: number) => Cel {
  const finish = createFinisher();
  const aura = variant && AURAS[variant];
  return (cel, frame) => {
    const finished = moved(finish(aura ? aura(cel, frame) : cel), 0, -1);
    return variant === 'ghost' ? seeThrough(finished) : finished;
  };
}

function measureBox(art: Art, use: Use): Box {
  const subject = subjectOf(art);
  const { cel } = pixelise(subject.rest, lensFor(subject, art, use));
  if (subject.thing.category === 'fixture') return outerBox(cel, 0);
  if (!isAlive(use)) return outerBox(cel, use === 'pickup' ? 2 : 0);
  return bodyBox(standing(subject.thing, cel), use === 'actor');
}

/** The hit box of a picture. Of the modifiers, only its build and outfit change it. */
export const traceBox: (art: Art, use: Use) => Box = memoise(256, measureBox, recipe);

function assembleSprite(art: Art, use: Use, view: View = 'side'): Sprite {
  const subject = subjectOf(art);
  const { thing, figure, rest } = subject;
  const poses = figure[view] ?? figure.side;
  const dress = dresser(subject, art, lensFor(subject, art, use));
  const draw = (pose: Pose): Cel => dress(pose).hatted;
  const box = traceBox(art, use);
  if (thing.category === 'fixture') {
    const finish = thing.bare ? (cel: Cel): Cel => cel : createFinisher();
    return packSheet(drawPoses(poses, draw), finish, box, thing.idleFps ?? BRISK_FPS);
  }
  const first = dress(poses.idle[0] ?? rest);
  if (!isAlive(use)) {
    const idle = use === 'pickup' ? glint(first.hatted) : [first.hatted];
    return packSheet({ idle }, finisherFor(art), box, BRISK_FPS);
  }
  const reels = animate(thing, first, drawPoses(poses, draw));
  const breathingFps = Math.min(reels.idle.length, RESTING_FPS);
  return packSheet(reels, finisherFor(art), box, thing.motion === 'flap' ? BRISK_FPS : breathingFps);
}

/** Every frame of a picture, in natural colours and facing right. The result is shared, and must not be changed. */
export const drawSprite: (art: Art, use: Use, view?: View) => Sprite = memoise(
  96,
  assembleSprite,
  (art, use, view = 'side') => recipe(art, use, view),
);

/** Whether a picture has poses of its own for a view. One without them is drawn from the side. */
export function hasView(art: Art, use: Use, view: View): boolean {
  return isAlive(use) && subjectOf(art).figure[view] !== undefined;
}

/** One still frame, as large as fits in a square of `size` pixels. */
export function drawIcon(art: Art, size: number): Image {
  const subject = subjectOf(art);
  const finish = finisherFor(art);
  // Hats, flames and the outline add to a picture, so it shrinks until they fit too.
  for (let room = size - 2; ; room--) {
    const { hatted } = dresser(subject, art, lensToFill(subject, room, room))(subject.rest);
    const { width, height, pixels } = finish(hatted, 0);
    if (Math.max(width, height) <= size || room <= 1) return { width, height, pixels };
  }
}

/** Whether a thing can take an `outfit`. */
export function canWear(id: string): boolean {
  return ANIMAL_HEAD_IDS.includes(id);
}
