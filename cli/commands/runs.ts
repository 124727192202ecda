import { type Review, review } from '../../core/runs/review.ts';
import type { Run, RunKind, Stage } from '../../core/runs/run.ts';
import { counted } from '../describe.ts';
import type { Result } from '../output.ts';
import { withStudio } from '../with-studio.ts';

interface Options {
  limit: number;
  kind?: RunKind;
}

function describeStage({ name, milliseconds, promptTokens, replyTokens }: Stage): string {
  return `${name} ${milliseconds}${promptTokens === undefined ? '' : ` with ${promptTokens} + ${replyTokens} tokens`}`;
}

function describeRun({ at, kind, detail, gameId, outcome, error, milliseconds, stages, budget, over }: Run): string {
  return [
    at,
    detail ? `${kind} (${detail})` : kind,
    gameId ?? '-',
    error ? `${outcome}: ${error}` : outcome,
    `${milliseconds} ms (${stages.map(describeStage).join(', ')})`,
    ...over.map((part) => `over its budget of ${budget[part]} ${part}`),
  ].join('  ');
}

function describeReview({ totals, failures, misses }: Review): string[] {
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];
  return [
    ...section(
      'In all',
      totals.map(
        ({ kind, runs, failed, cancelled, overBudget, tokens, medianMilliseconds }) =>
          `${kind}: ${counted(runs, 'run')}, ${failed} failed, ${cancelled} cancelled, ${overBudget} over budget, ` +
          `median ${medianMilliseconds} ms, ${counted(tokens, 'token')}`,
      ),
    ),
    ...section(
      'Most often failed',
      failures.map(({ count, kind, error }) => `${count} × ${kind}: ${error}`),
    ),
    ...section(
      'Most often not understood or not done',
      misses.map(({ count, code, about }) => `${count} × "${about}" (${code})`),
    ),
  ];
}

export async function runs({ limit, kind }: Options): Promise<Result> {
  const all = await withStudio(({ library }) => library.ledger.runs().filter((run) => !kind || run.kind === kind));
  const [latest, reviewed] = [all.slice(0, limit), review(all)];
  const lines = [...latest.map(describeRun), ...describeReview(reviewed)];
  return { json: { runs: latest, ...reviewed }, text: lines.join('\n') || 'Nothing has run yet.' };
}
