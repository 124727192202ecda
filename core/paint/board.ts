import { TILE } from '../../assets-gen/look.ts';
import { type Placed, placedActors } from '../assemble/cast.ts';
import { PlayseedError } from '../errors.ts';
import type { Easel } from '../kinds/easel.ts';
import { KINDS } from '../kinds/index.ts';
import type { Board, Thing } from '../schema/easel.ts';
import type { Game, Level } from '../schema/game.ts';

export function easelOf({ kind }: Game): Easel {
  const { easel } = KINDS[kind];
  if (!easel) throw new PlayseedError('unsupported', 'This kind of game has no ground to paint.');
  return easel;
}

export function levelAt({ levels }: Game, index: number): Level {
  const level = levels[index];
  if (!level) throw new PlayseedError('not-found', `This game has no level ${index + 1}.`);
  return level;
}

export function boardOf(game: Game, level: Level): Board {
  const easel = easelOf(game);
  const actors = placedActors(game.cast, level);
  return {
    tiles: level.tiles.slice(0, easel.rows),
    areas: easel.areas(level, actors),
    walls: easel.walls,
    things: actors.map((actor) => thingOf(easel, actor, actors)),
  };
}

/** Those that can be added. */
export function stockFor(game: Game): Thing[] {
  const easel = easelOf(game);
  return easel
    .stock(game)
    .map(({ id, role, box, components }) => thingOf(easel, { id, cast: id, role, box, components, x: 0, y: 0 }, []));
}

function thingOf(easel: Easel, actor: Placed, actors: readonly Placed[]): Thing {
  const { id, cast, role, x, y, box, components } = actor;
  const { acrossTiles = 0, upTiles = 0 } = components.shuttle ?? {};
  const travel = (acrossTiles !== 0 || upTiles !== 0) && { travel: { x: acrossTiles * TILE, y: -upTiles * TILE } };
  return { id, cast, role, x, y, box, seat: easel.seat(actor), ...travel, ...easel.handling(actor, actors) };
}
