import { blit, createImage } from '../../assets-gen/image.ts';
import { encodePng } from '../../assets-gen/png.ts';
import { gradedSprite } from '../pack/sprite.ts';
import type { CastMember, Game } from '../schema/game.ts';
import type { Role } from '../schema/vocabulary.ts';
import { countCast } from '../summary.ts';

/** One of the cast, with the frames of its run in a row. */
export interface Marcher {
  id: string;
  role: Role;
  /** A PNG in base64. */
  strip: string;
  frames: number;
  fps: number;
  /** Of one frame. */
  width: number;
  height: number;
  /** The empty rows under its feet. */
  sole: number;
}

/** The hero between what chases them and what they are after, from left to right, as the game draws them. */
export function paradeOf(game: Game): Marcher[] {
  const counts = countCast(game);
  const playing = (...roles: Role[]): CastMember[] =>
    roles.flatMap((role) => game.cast.filter((member) => member.role === role && counts.get(member.id)));
  return [playing('enemy', 'animal', 'boss'), playing('hero'), playing('friend', 'pickup', 'crop')].flatMap(
    ([member]) => (member ? marcherOf(member, game) : []),
  );
}

function marcherOf({ id, role, art, use }: CastMember, { look }: Game): Marcher {
  const sprite = gradedSprite({ art, use: use === 'boss' ? 'actor' : use }, look);
  const { sheet, frameWidth: width, frameHeight: height, anchor, clips } = sprite;
  const { frames, fps } = clips.run ?? clips.idle;
  const strip = createImage(width * frames.length, height);
  for (const [index, frame] of frames.entries()) {
    blit(strip, sheet, index * width, 0, { x: frame * width, y: 0, width, height });
  }
  const png = Buffer.from(encodePng(strip)).toString('base64');
  return { id, role, strip: png, frames: frames.length, fps, width, height, sole: height - anchor.y };
}
