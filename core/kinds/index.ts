import { playHash } from '../hash.ts';
import type { KindName } from '../schema/brief.ts';
import type { Game } from '../schema/game.ts';
import { actionKind } from './action/index.ts';
import { farm } from './farm/index.ts';
import type { Kind } from './kind.ts';
import { platformer } from './platformer/index.ts';
import { SHOOTER_STYLE } from './shooter/style.ts';
import { SURVIVOR_STYLE } from './survivor/style.ts';
import { TOPDOWN_STYLE } from './topdown/style.ts';

export const KINDS: Record<KindName, Kind> = {
  platformer,
  farm,
  shooter: actionKind(SHOOTER_STYLE),
  topdown: actionKind(TOPDOWN_STYLE),
  survivor: actionKind(SURVIVOR_STYLE),
};

let latest: { play: string; guides: number[][] } | undefined;

/** The last game's are kept, since each toggle packs the same play again. */
export function guidesFor(game: Game): number[][] {
  const play = playHash(game);
  if (latest?.play !== play) latest = { play, guides: game.levels.map((level) => KINDS[game.kind].guide(game, level)) };
  return latest.guides;
}
