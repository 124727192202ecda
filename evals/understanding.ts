import { makeGame } from '../core/make.ts';
import { allowsPlatformer, fallbackMissesOf, missesOf, type Row, readRows, summarise } from './understanding-grade.ts';

interface Graded {
  row: Row;
  misses: string[];
  hasNote: boolean;
}

function grade(row: Row): Graded {
  const summary = summarise(makeGame(row.text));
  const misses = (allowsPlatformer(row) ? missesOf : fallbackMissesOf)(row.expect, summary);
  return { row, misses, hasNote: summary.notes.length > 0 };
}

function share(graded: Graded[], holds: (one: Graded) => boolean = ({ misses }) => misses.length === 0): string {
  const right = graded.filter(holds).length;
  return `${right}/${graded.length} (${Math.round((100 * right) / graded.length)}%)`;
}

function report(heading: string, graded: Graded[]): void {
  if (graded.length === 0) return;
  console.log(`\n${heading}: ${share(graded)}`);
  for (const labelsOf of [({ lang }: Row): string[] => [lang], ({ tags }: Row): string[] => tags]) {
    const labels = [...new Set(graded.flatMap(({ row }) => labelsOf(row)))].sort();
    for (const label of labels) {
      console.log(`  ${label.padEnd(20)} ${share(graded.filter(({ row }) => labelsOf(row).includes(label)))}`);
    }
  }
  for (const { row, misses } of graded.filter((one) => one.misses.length > 0)) {
    console.log(`  MISS ${row.text}\n${misses.map((miss) => `       wanted ${miss}`).join('\n')}`);
  }
}

for (const set of ['games', 'family', 'campaign']) {
  const graded = readRows(set).map(grade);
  const others = graded.filter(({ row }) => !allowsPlatformer(row));
  report(
    `${set}, platformers fully right`,
    graded.filter(({ row }) => allowsPlatformer(row)),
  );
  report(`${set}, other kinds with cast and look still read`, others);
  if (others.length > 0) console.log(`\n${set}, other kinds with a note: ${share(others, ({ hasNote }) => hasNote)}`);
}
