import type { Image } from '../image.ts';
import { memoise } from '../memoise.ts';
import { bodyBox, outerBox } from './box.ts';
import { type Cel, grown, moved } from './cel.ts';
import { createFinisher } from './finish.ts';
import { type Dressed, dresser, wardrobe } from './modifiers/dress.ts';
import { AURAS, seeThrough } from './modifiers/variants.ts';
import { animate, type Nature, type Reels, standing } from './motion/animate.ts';
import { glint } from './motion/reactions.ts';
import { type Frame, framesFor, restOf, restWithin } from './own/fit.ts';
import { packSheet } from './pack-sheet.ts';
import { pixelise, type Still } from './pixelise.ts';
import { ANIMAL_HEAD_IDS } from './rigs/biped/index.ts';
import { isAlive, lensFor, lensToFill, subjectOf } from './subject.ts';
import {
  ACTIONS,
  type Art,
  type Box,
  type Drawing,
  type Motion,
  type Pose,
  type Poses,
  type Sprite,
  type Thing,
  type Use,
  type View,
} from './types.ts';

/** Idle speeds: wings, glints and fixtures are brisk, and breathing is slow. */
const BRISK_FPS = 9;
const RESTING_FPS = 5;

function recipe({ id, outfit, tint, variant, hat, build, own }: Art, ...more: string[]): string {
  return [id, outfit, tint, variant, hat, build, JSON.stringify(own), ...more].join();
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
function finisherFor({ variant, own }: Art): (cel: Cel, frame: number) => Cel {
  const finish = own?.bare ? (cel: Cel): Cel => moved(cel, 0, 1) : createFinisher({ fineLines: own !== undefined });
  const aura = variant && AURAS[variant];
  return (cel, frame) => {
    const finished = moved(finish(aura ? aura(cel, frame) : cel), 0, -1);
    return variant === 'ghost' ? seeThrough(finished) : finished;
  };
}

/** A picture at rest in flat colours, at the size for its use. */
function restingCel(art: Art, use: Use): Cel {
  if (art.own) return restOf(framesFor(art.own, use, art.build));
  const subject = subjectOf(art);
  return pixelise(subject.rest, lensFor(subject, art, use)).cel;
}

function natureOf(art: Art): Nature & Pick<Thing, 'bare' | 'idleFps'> {
  if (!art.own) return subjectOf(art).thing;
  return { category: 'monster', motion: art.own.motion, faceless: art.own.motion === 'still' };
}

function measureBox(art: Art, use: Use): Box {
  const [thing, cel] = [natureOf(art), restingCel(art, use)];
  if (thing.category === 'fixture') return outerBox(cel, 0);
  if (!isAlive(use)) return outerBox(cel, use === 'pickup' ? 2 : 0);
  return bodyBox(standing(thing, cel), use === 'actor');
}

/** The hit box of a picture. Of the modifiers, only its build and outfit change it. */
export const traceBox: (art: Art, use: Use) => Box = memoise(256, measureBox, recipe);

/** The frames that a picture has of its own, in flat colours with its modifiers on. The rest are derived. */
interface Drawn {
  first: Dressed;
  reels(): Reels;
}

function drawThing(art: Art, use: Use, view: View): Drawn {
  const subject = subjectOf(art);
  const poses = subject.figure[view] ?? subject.figure.side;
  const dress = dresser(subject, art, lensFor(subject, art, use));
  return { first: dress(poses.idle[0] ?? subject.rest), reels: () => drawPoses(poses, (pose) => dress(pose).hatted) };
}

function ownDresser(art: Art, rest: Cel): (cel: Cel) => Dressed {
  // Nobody has said where its head is, so a hat goes on whatever is highest.
  const stillOf = (cel: Cel): Still => ({
    cel,
    eyes: [],
    head: { ...grown(cel, 0), bottom: cel.top + Math.ceil(rest.height * 0.33) },
  });
  const dress = wardrobe(art, stillOf(rest), { zoom: 1, ground: 0 });
  return (cel) => dress(stillOf(cel));
}

function drawOwn(art: Art, own: Drawing, use: Use): Drawn {
  const frames = framesFor(own, use, art.build);
  const dress = ownDresser(art, restOf(frames));
  const first = dress(restOf(frames));
  const reels: Reels = { idle: [first.hatted] };
  for (const [action, some] of Map.groupBy(frames, (frame) => frame.action)) {
    reels[action] = some.map(({ cel }) => dress(cel).hatted);
  }
  // One stride alone would slide, so it takes turns with standing.
  if (reels.run?.length === 1) reels.run = [...reels.run, first.hatted];
  return { first, reels: () => reels };
}

function assembleSprite(art: Art, use: Use, view: View = 'side'): Sprite {
  const thing = natureOf(art);
  const { first, reels: drawn } = art.own ? drawOwn(art, art.own, use) : drawThing(art, use, view);
  const box = traceBox(art, use);
  if (thing.category === 'fixture') {
    const finish = thing.bare ? (cel: Cel): Cel => cel : createFinisher();
    return packSheet(drawn(), finish, box, thing.idleFps ?? BRISK_FPS);
  }
  if (!isAlive(use)) {
    // A coin that a maker drew spinning keeps its spin.
    const own = art.own && [drawn().idle, drawn().run].find((cels) => cels && cels.length > 1);
    const idle = own ?? (use === 'pickup' ? glint(first.hatted) : [first.hatted]);
    return packSheet({ idle }, finisherFor(art), box, BRISK_FPS);
  }
  const reels = animate(thing, first, drawn());
  const breathingFps = Math.min(reels.idle.length, RESTING_FPS);
  return packSheet(reels, finisherFor(art), box, thing.motion === 'flap' ? BRISK_FPS : breathingFps);
}

/** What a pixel editor starts from: the frames that were drawn, before any outline, and how the rest are derived. */
export function flatFrames(art: Art, use: Use): { frames: Frame[]; motion: Motion } {
  const { motion, faceless } = natureOf(art);
  if (art.own) {
    const frames = framesFor(art.own, use);
    const dress = ownDresser(art, restOf(frames));
    return { frames: frames.map(({ action, cel }) => ({ action, cel: dress(cel).hatted })), motion };
  }
  const { first } = drawThing({ ...art, build: undefined }, use, 'side');
  // One frame, so that a touch is made once and shows in every move.
  const cel = isAlive(use) ? standing(natureOf(art), first.hatted) : first.hatted;
  return { frames: [{ action: 'idle', cel }], motion: motion !== 'still' ? motion : faceless ? 'walk' : 'hop' };
}

/** Every frame of a picture, in natural colours and facing right. The result is shared, and must not be changed. */
export const drawSprite: (art: Art, use: Use, view?: View) => Sprite = memoise(
  96,
  assembleSprite,
  (art, use, view = 'side') => recipe(art, use, view),
);

/** Whether a picture has poses of its own for a view. One without them is drawn from the side. */
export function hasView(art: Art, use: Use, view: View): boolean {
  return isAlive(use) && !art.own && subjectOf(art).figure[view] !== undefined;
}

function dressedWithin(art: Art, width: number, height: number): Dressed {
  if (art.own) {
    const rest = restWithin(art.own, Math.min(width, height));
    return ownDresser(art, rest)(rest);
  }
  const subject = subjectOf(art);
  return dresser(subject, art, lensToFill(subject, width, height))(subject.rest);
}

/** One still frame in flat colours and with no outline, as large as fits. */
export function drawFlat(art: Art, width: number, height: number): Image {
  for (let less = 0; ; less++) {
    const cel = dressedWithin(art, width - less, height - less).hatted;
    if ((cel.width <= width && cel.height <= height) || height - less <= 1) return cel;
  }
}

/** One still frame, as large as fits in a square of `size` pixels. */
export function drawIcon(art: Art, size: number): Image {
  const finish = finisherFor(art);
  // Hats, flames and the outline add to a picture, so it shrinks until they fit too.
  for (let room = art.own?.bare ? size : size - 2; ; room--) {
    const { width, height, pixels } = finish(dressedWithin(art, room, room).hatted, 0);
    if (Math.max(width, height) <= size || room <= 1) return { width, height, pixels };
  }
}

/** Whether a thing can take an `outfit`. */
export function canWear(id: string): boolean {
  return ANIMAL_HEAD_IDS.includes(id);
}
