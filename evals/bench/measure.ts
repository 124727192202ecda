export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** One after another, so that none slows the next. */
export async function each<Item>(
  items: readonly Item[],
  measure: (item: Item) => Promise<number> | number,
): Promise<number[]> {
  const values: number[] = [];
  for (const item of items) values.push(await measure(item));
  return values;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export interface Target {
  unit: string;
  most?: number;
  least?: number;
}

function figure(value: number, unit: string): string {
  return `${value.toLocaleString('en', { maximumFractionDigits: Math.abs(value) < 1 ? 2 : Math.abs(value) < 20 ? 1 : 0 })}${unit === '×' ? '' : ' '}${unit}`;
}

/** The median, as a table shows it. A miss also fails the run. */
export function judged(values: readonly number[], { unit, most = Infinity, least = -Infinity }: Target): string {
  const value = median(values);
  if (value <= most && value >= least) return figure(value, unit);
  process.exitCode = 1;
  return `**${figure(value, unit)}**`;
}

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHead(...names: string[]): void {
  console.log();
  printRow(...names);
  console.log(`|${'---|'.repeat(names.length)}`);
}

export function report(what: string, values: readonly number[], most: number, unit = 'ms'): void {
  printRow(what, judged(values, { unit, most }), figure(Math.max(...values), unit), figure(most, unit));
}
