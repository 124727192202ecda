import { playHash } from '../hash.ts';
import type { KindName } from '../schema/brief.ts';
import type { Game } from '../schema/game.ts';
import { actionKind } from './action/index.ts';
import { BREAKOUT_STYLE } from './breakout/style.ts';
import { BUBBLE_STYLE } from './bubble/style.ts';
import { CATCH_STYLE } from './catch/style.ts';
import { farm } from './farm/index.ts';
import type { Kind } from './kind.ts';
import { MAZE_STYLE } from './maze/style.ts';
import { platformer } from './platformer/index.ts';
import { RACER_STYLE } from './racer/style.ts';
import { RUNNER_STYLE } from './runner/style.ts';
import { SHOOTER_STYLE } from './shooter/style.ts';
import { SNAKE_STYLE } from './snake/style.ts';
import { SURVIVOR_STYLE } from './survivor/style.ts';
import { TOPDOWN_STYLE } from './topdown/style.ts';
import { TOWER_DEFENSE_STYLE } from './tower-defense/style.ts';

export const KINDS: Record<KindName, Kind> = {
  platformer,
  farm,
  shooter: actionKind(SHOOTER_STYLE),
  topdown: actionKind(TOPDOWN_STYLE),
  survivor: actionKind(SURVIVOR_STYLE),
  'tower-defense': actionKind(TOWER_DEFENSE_STYLE),
  bubble: actionKind(BUBBLE_STYLE),
  runner: actionKind(RUNNER_STYLE),
  catch: actionKind(CATCH_STYLE),
  maze: actionKind(MAZE_STYLE),
  snake: actionKind(SNAKE_STYLE),
  racer: actionKind(RACER_STYLE),
  breakout: actionKind(BREAKOUT_STYLE),
};

let latest: { play: string; guides: number[][] } | undefined;

/** The last game's are kept, since each toggle packs the same play again. */
export function guidesFor(game: Game): number[][] {
  const play = playHash(game);
  if (latest?.play !== play) latest = { play, guides: game.levels.map((level) => KINDS[game.kind].guide(game, level)) };
  return latest.guides;
}
