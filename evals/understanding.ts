import { parseArgs } from 'node:util';
import { PlayseedError } from '../core/errors.ts';
import { makeFromReading, makeGame } from '../core/make.ts';
import { type Reread, reread } from '../core/reread/reread.ts';
import { allowsOurKinds, readRows, summarise } from './understanding-grade.ts';
import { injectedFrom, realModel, type Source } from './understanding-models.ts';
import {
  belowFloors,
  chosenSets,
  FLOORS,
  type Graded,
  grade,
  inWords,
  isRight,
  listMisses,
  measuresOf,
  report,
  reportFloors,
  typedPath,
} from './understanding-score.ts';

/** Nobody may tune on the rows of a sealed set, so only its totals are shown. */
const isOpenSet = (set: string): boolean => !set.startsWith('sealed');

interface Trial {
  before: Graded;
  after: Graded;
  read: Reread;
}

function gradeAlone(set: string): string[] {
  const graded = readRows(set).map((row) => grade(row, summarise(makeGame(row.text))));
  report(`${set}, phrasebook alone`, graded, isOpenSet(set));
  return belowFloors(FLOORS[set] ?? {}, measuresOf(graded, isOpenSet(set)));
}

/** With a model, the floor is the phrasebook's own score on the same rows. */
async function gradeWith(source: Source, set: string): Promise<string[]> {
  const trials: Trial[] = [];
  for (const row of readRows(set).filter(allowsOurKinds)) {
    const model = source.modelFor(row.text);
    if (!model) continue;
    const read = await reread(row.text, model);
    const before = grade(row, summarise(makeGame(row.text)));
    trials.push({
      before,
      after: read.readBy === 'model' ? grade(row, summarise(makeFromReading(read))) : before,
      read,
    });
  }
  if (trials.length === 0) return [];
  report(
    `${set}, with ${source.name}`,
    trials.map(({ after }) => after),
    isOpenSet(set),
  );
  const missed = trials.filter(({ before }) => !isRight(before));
  const mended = missed.filter(({ after }) => isRight(after)).length;
  const spoilt = trials.filter(({ before, after }) => isRight(before) && !isRight(after)).map(({ after }) => after);
  if (isOpenSet(set)) listMisses('SPOILT', spoilt);
  console.log(
    `  misses mended ${inWords({ right: mended, of: missed.length })}, right rows spoilt ${spoilt.length}/${trials.length - missed.length}`,
  );
  reportUsage(trials.map(({ read }) => read));
  return spoilt.length > mended ? [`${spoilt.length} rows spoilt and only ${mended} mended`] : [];
}

function reportUsage(reads: Reread[]): void {
  const count = (holds: (read: Reread) => unknown): number => reads.filter(holds).length;
  const unusable = count(({ trouble }) => trouble);
  const distrusted = count(({ usage }) => usage.trust === 'none') - unusable;
  console.log(
    `  replies unusable ${unusable}, distrusted ${distrusted}, changing the reading ${count(({ readBy }) => readBy === 'model')}`,
  );
  const most = Math.max(...reads.map(({ usage }) => usage.promptTokens + usage.replyTokens));
  const stages = (['phrasebook', 'model', 'load', 'prompt', 'reply', 'merge'] as const).map((stage) => {
    const times = reads.map(({ usage }) => usage.milliseconds[stage] ?? 0).sort((a, b) => a - b);
    return `${stage} ${Math.round(times[times.length >> 1] ?? 0)}`;
  });
  if (most > 0) console.log(`  at most ${most} tokens; median ms: ${stages.join(', ')}`);
}

async function evaluate(): Promise<string[]> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { model: { type: 'boolean' }, replies: { type: 'string' }, set: { type: 'string', multiple: true } },
  });
  const sets = chosenSets(values.set, FLOORS);
  if ((values.model && values.replies) || positionals.length > (values.model ? 1 : 0))
    throw new PlayseedError('bad-input', 'Give --model, --model FILE.gguf or --replies FILE.jsonl, and only one.');
  const source = values.replies
    ? injectedFrom(typedPath(values.replies))
    : values.model && (await realModel(positionals.map(typedPath)[0]));
  const worse: string[] = [];
  try {
    for (const set of sets)
      worse.push(...(source ? await gradeWith(source, set) : gradeAlone(set)).map((line) => `${set}, ${line}`));
  } finally {
    if (source) await source.close?.();
  }
  return worse;
}

await reportFloors(evaluate);
