import type { Level } from '../../schema/game.ts';

/** Night falls in the last level. */
export function lightOf(index: number, total: number): Level['light'] {
  if (index > 0 && index === total - 1) return ['dusk', 'night'];
  return ['day', index % 2 === 0 ? 'day' : 'dusk'];
}

/** Noon, morning and evening in turn, for a board that must be seen at a glance. */
export function daylightOf(index: number): Level['light'] {
  return [index % 3 === 1 ? 'dawn' : 'day', index % 3 === 2 ? 'dusk' : 'day'];
}

/** A level's name, numbered from the second time that its idea comes round. */
export function numbered(name: string, levels: readonly Level[], index: number): string {
  const earlier = levels.slice(0, index).filter(({ idea }) => idea === levels[index]?.idea).length;
  return earlier > 0 ? `${name} ${earlier + 1}` : name;
}
