import { readFileSync } from 'node:fs';

export function readJsonLines<Row>(path: string | URL): Row[] {
  const lines = readFileSync(path, 'utf8').split('\n');
  return lines.filter((line) => line.trim() !== '').map((line) => JSON.parse(line));
}

/** One of the sets in `sentences/`. */
export function readSet<Row>(set: string): Row[] {
  return readJsonLines(new URL(`sentences/${set}.jsonl`, import.meta.url));
}
