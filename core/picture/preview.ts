import { blit, createImage, hexOf } from '../../assets-gen/image.ts';
import { encodePng } from '../../assets-gen/png.ts';
import { createRandom } from '../../assets-gen/random.ts';
import { union } from '../../assets-gen/sprites/cel.ts';
import { flatFrames } from '../../assets-gen/sprites/draw.ts';
import { coloursIn, toRows } from '../../assets-gen/sprites/own/marks.ts';
import type { Sprite } from '../../assets-gen/sprites/types.ts';
import { byId } from '../edit/lookup.ts';
import { setPicture } from '../edit/picture.ts';
import { FLOOR, paintSidePoster } from '../pack/poster.ts';
import { gradedSprite } from '../pack/sprite.ts';
import type { CastMember, Game } from '../schema/game.ts';
import { MAX_COLOURS, MAX_PICTURE_SIDE, type OwnPicture } from '../schema/own-picture.ts';
import { cropped } from './trace/mask.ts';

/** The stage is a strip of the game's scenery, with this much of it above the ground and below. */
const [HEADROOM, FOOTING] = [126, 18];

/** Its sheet is a PNG in base64. */
export type Rehearsal = Omit<Sprite, 'sheet'> & { sheet: string };

/** How a cast member would look in a picture, with the box that the game would give them. Nothing is changed. */
export function rehearse(original: Game, cast: string, picture: OwnPicture): Rehearsal {
  const game = structuredClone(original);
  setPicture({ game, notes: [], random: createRandom(game.seed, 'rehearsal') }, { op: 'picture', cast, picture });
  const member = byId(game.cast, cast);
  const sprite = gradedSprite(member, game.look);
  return { ...sprite, box: member.box, sheet: Buffer.from(encodePng(sprite.sheet)).toString('base64') };
}

export function paintStage(game: Game): Uint8Array {
  const scene = paintSidePoster({ ...game, cast: [] });
  return encodePng(cropped(scene, { x: 0, y: FLOOR - HEADROOM, width: scene.width, height: HEADROOM + FOOTING }));
}

/** A cast member's present picture, as something that can be drawn on. */
export function pixelsOf({ art, use }: Pick<CastMember, 'art' | 'use'>): OwnPicture {
  const { own, tint, variant, hat } = art;
  if (own && !(tint ?? variant ?? hat)) return own;
  const { frames, motion } = flatFrames(art, use);
  const { left, right, top, bottom } = union(frames.map(({ cel }) => cel));
  const [width, height] = [Math.min(right - left, MAX_PICTURE_SIDE), Math.min(bottom - top, MAX_PICTURE_SIDE)];
  const images = frames.map(({ action, cel }) => {
    const image = createImage(width, height);
    blit(image, cel, cel.left - left - ((right - left - width) >> 1), cel.top - bottom + height);
    return { action, image };
  });
  const colours = coloursIn(images.map(({ image }) => image)).slice(0, MAX_COLOURS);
  return {
    motion,
    ...(own?.bare && { bare: true }),
    colours: colours.map(hexOf),
    frames: images.map(({ action, image }) => ({ action, rows: toRows(image, colours) })),
  };
}
