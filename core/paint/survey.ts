import { type Placed, placedActors } from '../assemble/cast.ts';
import type { Scene } from '../schema/easel.ts';
import type { Game } from '../schema/game.ts';
import { validate } from '../validate.ts';
import { boardOf, easelOf, levelAt, stockFor } from './board.ts';

export type Survey = Omit<Scene, 'version' | 'notes' | 'canUndo' | 'canRedo'>;

/** What a player would want to get to. */
function isSought({ role, components }: Placed): boolean {
  const { collectible, opener, exit, powerUp, hoard, station } = components;
  const isPrize = Boolean(collectible ?? opener ?? exit ?? powerUp ?? hoard ?? station);
  return isPrize || ['enemy', 'boss', 'friend', 'animal'].includes(role);
}

/** A level as the painter shows it, with what the kind's own searches find wrong. */
export function surveyLevel(game: Game, index: number): Survey {
  const level = levelAt(game, index);
  const board = boardOf(game, level);
  const actors = placedActors(game.cast, level);
  const isReached = easelOf(game).reach(level, actors);
  const shown = new Set(board.things.filter(({ hidden }) => !hidden).map(({ id }) => id));
  const [problem] = validate({ ...game, levels: [level] });
  return {
    ...board,
    index,
    id: level.id,
    levelNames: game.levels.map(({ name }) => name),
    stock: stockFor(game),
    stranded: actors.filter((actor) => shown.has(actor.id) && isSought(actor) && !isReached(actor)).map(({ id }) => id),
    problem: problem ? { code: problem.code, at: problem.at && { x: problem.at.x, y: problem.at.y } } : null,
  };
}
