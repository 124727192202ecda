import type { Strip } from '../../assets-gen/farm/types.ts';
import { blit, createImage, type Image, type Region } from '../../assets-gen/image.ts';
import { KINDS } from '../kinds/index.ts';
import { farmPictures } from '../pack/farm-scenery.ts';
import { gradedSprite } from '../pack/sprite.ts';
import type { Point } from '../schema/easel.ts';
import type { CastMember, Game } from '../schema/game.ts';
import { frameOf } from './ground.ts';

export interface Still {
  image: Image;
  anchor: Point;
  /** Repeats over its actor's whole box. */
  tiled: boolean;
}

/** How each of these members looks at rest, by id. A farm's buildings and trees are painted with its land. */
export function stillsOf(game: Game, members: readonly CastMember[]): Map<string, Still> {
  const farm = KINDS[game.kind].scenery === 'farm' ? farmPictures(game) : undefined;
  const props: Record<string, Strip | undefined> = { ...farm?.props, ...farm?.seasons[0]?.props };
  return new Map(
    members.map((member) => {
      const prop = props[member.id];
      if (prop) return [member.id, { ...trimmed(frameOf(prop), prop.anchor), tiled: false }];
      const sprite = gradedSprite(member, game.look);
      const image = frameOf(sprite, sprite.clips.idle.frames[0]);
      return [member.id, { ...trimmed(image, sprite.anchor), tiled: member.art.id.endsWith('-tile') }];
    }),
  );
}

export function cropped(image: Image, region: Region): Image {
  const part = createImage(region.width, region.height);
  blit(part, image, 0, 0, region);
  return part;
}

/** Without the room that its frame leaves for other poses, so that it fills its button. */
function trimmed(image: Image, anchor: Point): Omit<Still, 'tiled'> {
  const drawn = [...image.pixels.keys()].filter((at) => image.pixels[at]);
  if (drawn.length === 0) return { image, anchor };
  const [columns, rows] = [drawn.map((at) => at % image.width), drawn.map((at) => Math.floor(at / image.width))];
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  const region = { x, y, width: Math.max(...columns) - x + 1, height: Math.max(...rows) - y + 1 };
  return { image: cropped(image, region), anchor: { x: anchor.x - x, y: anchor.y - y } };
}
