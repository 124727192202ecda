import { playHash } from '../hash.ts';
import type { KindName } from '../schema/brief.ts';
import type { Game } from '../schema/game.ts';
import { actionKind } from './action/index.ts';
import { BREAKOUT_STYLE } from './breakout/style.ts';
import { BREAKOUT_TELLER } from './breakout/tale.ts';
import { BUBBLE_STYLE } from './bubble/style.ts';
import { BUBBLE_TELLER } from './bubble/tale.ts';
import { CATCH_STYLE } from './catch/style.ts';
import { CATCH_TELLER } from './catch/tale.ts';
import { farm } from './farm/index.ts';
import type { Kind } from './kind.ts';
import { MAZE_STYLE } from './maze/style.ts';
import { MAZE_TELLER } from './maze/tale.ts';
import { platformer } from './platformer/index.ts';
import { RACER_STYLE } from './racer/style.ts';
import { RACER_TELLER } from './racer/tale.ts';
import { RUNNER_STYLE } from './runner/style.ts';
import { RUNNER_TELLER } from './runner/tale.ts';
import { SHOOTER_STYLE } from './shooter/style.ts';
import { SNAKE_STYLE } from './snake/style.ts';
import { SNAKE_TELLER } from './snake/tale.ts';
import { SURVIVOR_STYLE } from './survivor/style.ts';
import { TOPDOWN_STYLE } from './topdown/style.ts';
import { TOWER_DEFENSE_STYLE } from './tower-defense/style.ts';
import { TOWER_DEFENSE_TELLER } from './tower-defense/tale.ts';

export const KINDS: Record<KindName, Kind> = {
  platformer,
  farm,
  shooter: actionKind(SHOOTER_STYLE),
  topdown: actionKind(TOPDOWN_STYLE),
  survivor: actionKind(SURVIVOR_STYLE),
  'tower-defense': actionKind(TOWER_DEFENSE_STYLE, TOWER_DEFENSE_TELLER),
  bubble: actionKind(BUBBLE_STYLE, BUBBLE_TELLER),
  runner: actionKind(RUNNER_STYLE, RUNNER_TELLER),
  catch: actionKind(CATCH_STYLE, CATCH_TELLER),
  maze: actionKind(MAZE_STYLE, MAZE_TELLER),
  snake: actionKind(SNAKE_STYLE, SNAKE_TELLER),
  racer: actionKind(RACER_STYLE, RACER_TELLER),
  breakout: actionKind(BREAKOUT_STYLE, BREAKOUT_TELLER),
};

let latest: { play: string; guides: number[][] } | undefined;

/** The last game's are kept, since each toggle packs the same play again. */
export function guidesFor(game: Game): number[][] {
  const play = playHash(game);
  if (latest?.play !== play) latest = { play, guides: game.levels.map((level) => KINDS[game.kind].guide(game, level)) };
  return latest.guides;
}
