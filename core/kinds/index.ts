import { playHash } from '../hash.ts';
import type { KindName } from '../schema/brief.ts';
import type { Game } from '../schema/game.ts';
import { farm } from './farm/index.ts';
import type { Kind } from './kind.ts';
import { platformer } from './platformer/index.ts';

export const KINDS: Record<KindName, Kind> = { platformer, farm };

let latest: { play: string; guides: number[][] } | undefined;

/** The last game's are kept, since each toggle packs the same play again. */
export function guidesFor(game: Game): number[][] {
  const play = playHash(game);
  if (latest?.play !== play) latest = { play, guides: game.levels.map((level) => KINDS[game.kind].guide(game, level)) };
  return latest.guides;
}
