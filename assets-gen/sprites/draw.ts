import type { Image } from '../image.ts';
import { findThing } from './catalogue.ts';
import { imageOf, moved } from './cel.ts';
import { createFinisher } from './finish.ts';
import { packSheet, type Reels } from './pack-sheet.ts';
import { type Lens, measure, pixelise } from './pixelise.ts';
import { ACTIONS, type Art, type Box, type Pose, type Sprite, type Thing, type Use, type View } from './types.ts';

const SIZES: Record<Use, number> = { actor: 24, boss: 52, pickup: 13, prop: 16 };

function thingOf(art: Art): Thing {
  const thing = findThing(art.id);
  if (!thing) throw new Error(`There is no picture called "${art.id}".`);
  return thing;
}

function fit(pose: Pose, width: number, height: number): Lens {
  const { left, top, right, bottom } = measure(pose);
  return { zoom: Math.min(width / (right - left), height / (bottom - top)), ground: bottom };
}

export function drawSprite(art: Art, use: Use, view: View = 'side'): Sprite {
  const thing = thingOf(art);
  const figure = thing.figure();
  const poses = figure[view] ?? figure.side;
  const fixture = thing.category === 'fixture';
  const size = Math.round(SIZES[use] * (use === 'actor' ? (thing.scale ?? 1) : 1));
  const lens = fixture ? { zoom: 1, ground: 32 } : fit(figure.side.idle[0] ?? [], size * 1.2, size);
  const draw = (frames: readonly Pose[]) => frames.map((pose) => moved(pixelise(pose, lens).cel, 0, fixture ? 0 : -1));
  const reels: Reels = { idle: draw(poses.idle) };
  for (const action of ACTIONS.slice(1)) {
    const frames = poses[action];
    if (frames) reels[action] = draw(frames);
    else if (!fixture && (use === 'actor' || use === 'boss')) reels[action] = reels.idle;
  }
  const { width = 0, height = 0 } = reels.idle[0] ?? {};
  return packSheet(reels, createFinisher(), { width: Math.min(26, width - 4), height: Math.min(28, height - 1) }, {});
}

export function traceBox(art: Art, use: Use): Box {
  return drawSprite(art, use).box;
}

export function drawIcon(art: Art, size: number): Image {
  const pose = thingOf(art).figure().side.idle[0] ?? [];
  return imageOf(createFinisher()(pixelise(pose, fit(pose, size - 3, size - 2)).cel));
}

export function canWear(id: string): boolean {
  return id === '';
}
