import { blit, createImage } from '../image.ts';
import { type Cel, union } from './cel.ts';
import type { Reels } from './motion/animate.ts';
import { ACTIONS, type Action, type Box, type Clip, type Sprite } from './types.ts';

/** How long one pass of each action takes, so that a rig may draw as many frames as it likes. */
const SECONDS: Record<Exclude<Action, 'idle'>, number> = {
  run: 0.45,
  jump: 0.2,
  fall: 0.25,
  attack: 0.3,
  hurt: 0.25,
  defeat: 0.45,
};
const LOOPING: readonly Action[] = ['idle', 'run', 'fall'];

/** Lays frames in a row, each cropped to what all of them cover. A cel used twice is stored once. */
export function packSheet(reels: Reels, finish: (cel: Cel, frame: number) => Cel, box: Box, idleFps: number): Sprite {
  const distinct = [...new Set(ACTIONS.flatMap((action) => reels[action] ?? []))];
  const frames = distinct.map(finish);
  const { left, top, right, bottom } = union(frames);
  // Even on both sides of the feet, so that mirroring a frame leaves them where they were.
  const reach = Math.max(-left, right);
  const [frameWidth, frameHeight] = [reach * 2, Math.max(bottom, 0) - top];
  const sheet = createImage(frameWidth * frames.length, frameHeight);
  frames.forEach((frame, index) => {
    blit(sheet, frame, index * frameWidth + reach + frame.left, frame.top - top);
  });
  const clipOf = (action: Action, cels: Cel[]): Clip => ({
    frames: cels.map((cel) => distinct.indexOf(cel)),
    fps: action === 'idle' ? idleFps : Math.max(2, Math.round(cels.length / SECONDS[action])),
    loop: LOOPING.includes(action),
  });
  const clips: Sprite['clips'] = { idle: clipOf('idle', reels.idle) };
  for (const action of ACTIONS) {
    const cels = reels[action];
    if (cels) clips[action] = clipOf(action, cels);
  }
  return { sheet, frameWidth, frameHeight, anchor: { x: reach, y: -top }, clips, box };
}
