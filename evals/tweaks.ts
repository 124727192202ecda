import { parseArgs } from 'node:util';
import { PlayseedError } from '../core/errors.ts';
import { type RereadTweak, rereadTweak } from '../core/reread/tweak/reread.ts';
import { counts, readTweakRows } from './tweaks-grade.ts';
import { gradeTweak, sceneFor, TWEAK_FLOORS } from './tweaks-run.ts';
import { realModel, type Source } from './understanding-models.ts';
import {
  belowFloors,
  chosenSets,
  type Graded,
  isRight,
  measuresOf,
  report,
  reportFloors,
  typedPath,
} from './understanding-score.ts';

function gradeAlone(set: string): string[] {
  const graded = readTweakRows(set)
    .filter(counts)
    .map((row) => gradeTweak(row));
  report(`${set}, phrasebook alone`, graded);
  return belowFloors(TWEAK_FLOORS[set] ?? {}, measuresOf(graded, true));
}

/** With a model, the floor is the phrasebook's own score on the same rows. */
async function gradeWith(source: Source, set: string): Promise<string[]> {
  const trials: { before: Graded; after: Graded; read: RereadTweak }[] = [];
  for (const row of readTweakRows(set).filter(counts)) {
    const model = source.modelFor(row.text);
    if (!model) continue;
    const read = await rereadTweak(row.text, sceneFor(row), model);
    const before = gradeTweak(row);
    trials.push({ before, after: read.readBy === 'model' ? gradeTweak(row, read) : before, read });
  }
  report(
    `${set}, with ${source.name}`,
    trials.map(({ after }) => after),
  );
  const count = (holds: (trial: (typeof trials)[number]) => boolean): number => trials.filter(holds).length;
  const mended = count(({ before, after }) => !isRight(before) && isRight(after));
  const spoilt = count(({ before, after }) => isRight(before) && !isRight(after));
  const [asked, believed] = [
    count(({ read }) => read.usage.calls > 0),
    count(({ read }) => read.usage.trust !== 'none'),
  ];
  console.log(`  asked ${asked}, believed ${believed}, mended ${mended}, spoilt ${spoilt}`);
  return spoilt > mended ? [`${spoilt} rows spoilt and only ${mended} mended`] : [];
}

async function evaluate(): Promise<string[]> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { model: { type: 'boolean' }, set: { type: 'string', multiple: true } },
  });
  const sets = chosenSets(values.set, TWEAK_FLOORS);
  if (positionals.length > (values.model ? 1 : 0))
    throw new PlayseedError('bad-input', 'Name at most one .gguf, after --model.');
  const source = values.model ? await realModel(positionals.map(typedPath)[0]) : undefined;
  const worse: string[] = [];
  try {
    for (const set of sets)
      worse.push(...(source ? await gradeWith(source, set) : gradeAlone(set)).map((line) => `${set}, ${line}`));
  } finally {
    await source?.close?.();
  }
  return worse;
}

await reportFloors(evaluate);
