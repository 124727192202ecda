import { hash } from 'node:crypto';
import type { Game, Level } from './schema/game.ts';

export function layoutHash(levels: readonly Level[]): string {
  return hash('sha256', JSON.stringify(levels.map((level) => level.tiles))).slice(0, 8);
}

/** Covers all that decides how a game plays, and nothing of how it looks or reads. */
export function playHash({ kind, seed, lives, rules, cast, levels }: Game): string {
  const play = [
    kind,
    seed,
    lives,
    rules,
    cast.map(({ id, role, box, components }) => [id, role, box, components]),
    levels.map(({ tiles, actors }) => [tiles, actors]),
  ];
  return hash('sha256', JSON.stringify(play)).slice(0, 16);
}
