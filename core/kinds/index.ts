import type { KindName } from '../schema/brief.ts';
import type { Game } from '../schema/game.ts';
import type { Kind } from './kind.ts';
import { platformer } from './platformer/index.ts';

export const KINDS: Record<KindName, Kind> = { platformer };

export function guidesFor(game: Game): number[][] {
  return game.levels.map((level) => KINDS[game.kind].guide(game, level));
}
