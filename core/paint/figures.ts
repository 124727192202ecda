import type { Strip } from '../../assets-gen/farm/types.ts';
import type { Image } from '../../assets-gen/image.ts';
import { KINDS } from '../kinds/index.ts';
import { farmPictures } from '../pack/farm-scenery.ts';
import { gradedSprite } from '../pack/sprite.ts';
import { boundsOf, cellsOn, cropped } from '../picture/trace/mask.ts';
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

/** Without the room that its frame leaves for other poses, so that it fills its button. */
function trimmed(image: Image, anchor: Point): Omit<Still, 'tiled'> {
  const drawn = boundsOf(cellsOn(image.pixels), image.width);
  if (drawn.width === 0) return { image, anchor };
  return { image: cropped(image, drawn), anchor: { x: anchor.x - drawn.x, y: anchor.y - drawn.y } };
}
