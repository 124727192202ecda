import type { Request } from './request.ts';

const STAGES: Partial<Record<Request['ask'], number>> = {
  add: 2,
  swap: 2,
  remove: 3,
  rename: 3,
  dress: 3,
  shoots: 3,
  shot: 3,
  gait: 3,
  sort: 3,
  knob: 4,
  dial: 4,
  attack: 4,
  goal: 4,
  'lay-out': 6,
  'level-name': 7,
};
const RECASTS: readonly Request['ask'][] = [
  'add',
  'swap',
  'remove',
  'rename',
  'dress',
  'feel',
  'shoots',
  'shot',
  'gait',
  'sort',
  'form',
];

/**
 * Puts requests in the order that they are done in, and groups those that need not wait for each other,
 * since every group costs a search of the levels.
 */
export function inBatches(requests: readonly Request[]): Request[][] {
  const batches: Request[][] = [];
  for (const request of requests.toSorted((a, b) => stageOf(a) - stageOf(b))) {
    const last = batches.at(-1);
    if (
      last &&
      !(
        ('who' in request || request.ask === 'knob') &&
        last.some((earlier) => movesCast(earlier) || (request.ask === 'attack' && earlier.ask === 'ability'))
      )
    )
      last.push(request);
    else batches.push([request]);
  }
  return batches;
}

/** What sets many numbers comes before single ones, and what helps the hero before what takes help away. */
function stageOf(request: Request): number {
  if (request.ask === 'ability') return request.wanted ? 0 : 5;
  if (request.ask === 'number') return movesCast(request) ? 1 : 4;
  return STAGES[request.ask] ?? 0;
}

function movesCast(request: Request): boolean {
  return request.ask === 'number'
    ? request.of === 'difficulty' || request.of === 'levels'
    : RECASTS.includes(request.ask);
}
