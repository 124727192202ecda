import type { Actor, Level } from '../../../schema/game.ts';
import type { Spot } from '../sketch.ts';

export function actorsOf({ actors }: Level, id: string): Actor[] {
  return actors.filter(({ cast }) => cast === id);
}

/** The friend's cage is the last level's exit. */
export function exitOf({ actors }: Level): Actor | undefined {
  return actors.find(({ cast }) => cast === 'exit' || cast === 'friend');
}

export function keeperOf({ actors }: Level): Actor | undefined {
  return actors.find(({ cast }) => cast === 'boss' || cast === 'siege');
}

export function place(level: Level, cast: string, { x, y }: Spot): void {
  const serial = Math.max(0, ...level.actors.map(({ id }) => Number(id.split('-').at(-1)) || 0)) + 1;
  level.actors.push({ id: `${cast}-${serial}`, cast, x, y });
}
