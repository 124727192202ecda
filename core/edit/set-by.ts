import type { Game } from '../schema/game.ts';

export function isWithin(path: string, parent: string): boolean {
  return `${path}.`.startsWith(`${parent}.`);
}

export function isMakers({ setBy }: Game, path: string): boolean {
  return setBy[path] === 'maker';
}

/** For what is gone, so that whatever takes its path later starts with no author. */
export function forget(game: Game, parent: string): void {
  game.setBy = Object.fromEntries(Object.entries(game.setBy).filter(([path]) => !isWithin(path, parent)));
}

export function movePaths(game: Game, from: string, to: string): void {
  const moved = (path: string): string => (isWithin(path, from) ? to + path.slice(from.length) : path);
  game.setBy = Object.fromEntries(Object.entries(game.setBy).map(([path, author]) => [moved(path), author]));
}
