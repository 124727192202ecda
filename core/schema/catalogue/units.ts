export type Unit = 'seconds' | 'blocks' | 'pace' | 'percent' | 'coins' | 'plain';

/** A parameter's name says what it is measured in. `per` of those make one of the maker's unit. */
const UNITS: readonly [name: RegExp, unit: Unit, per: number][] = [
  [/Ticks$/, 'seconds', 60],
  [/seconds$/i, 'seconds', 1],
  [/Tiles$/, 'blocks', 1],
  [/^speed$/, 'pace', 16],
  [/Percent$/, 'percent', 1],
  [/(Coins|price)$/i, 'coins', 1],
];

export function unitOf(parameter: string): { unit: Unit; per: number } {
  const [, unit = 'plain', per = 1] = UNITS.find(([name]) => name.test(parameter)) ?? [];
  return { unit, per };
}
