import type { Miss, Run, RunKind } from './run.ts';

const MOST_GROUPS = 10;

export interface Total {
  kind: RunKind;
  runs: number;
  failed: number;
  cancelled: number;
  overBudget: number;
  tokens: number;
  medianMilliseconds: number;
}

type Counted<Group> = Group & { count: number; lastAt: string };

export interface Review {
  totals: Total[];
  /** The commonest first, as `misses` are. */
  failures: Counted<{ kind: RunKind; error: string }>[];
  misses: Counted<Miss>[];
}

/** What runs came to as a whole. `runs` has the latest first. */
export function review(runs: readonly Run[]): Review {
  return {
    totals: [...Map.groupBy(runs, ({ kind }) => kind)].map(([kind, ofKind]) => totalOf(kind, ofKind)),
    failures: commonest(runs, ({ kind, error }) => (error ? [{ kind, error }] : [])),
    misses: commonest(runs, ({ misses }) => misses),
  };
}

function totalOf(kind: RunKind, runs: Run[]): Total {
  const times = runs.map(({ milliseconds }) => milliseconds).sort((one, other) => one - other);
  return {
    kind,
    runs: runs.length,
    failed: runs.filter(({ outcome }) => outcome === 'failed').length,
    cancelled: runs.filter(({ outcome }) => outcome === 'cancelled').length,
    overBudget: runs.filter(({ over }) => over.length > 0).length,
    tokens: runs.reduce((sum, { tokens }) => sum + tokens, 0),
    medianMilliseconds: times[Math.floor((times.length - 1) / 2)] ?? 0,
  };
}

function commonest<Group>(runs: readonly Run[], groupsOf: (run: Run) => Group[]): Counted<Group>[] {
  const counted = new Map<string, Counted<Group>>();
  for (const run of runs) {
    for (const group of groupsOf(run)) {
      const entry = counted.get(JSON.stringify(group)) ?? { ...group, count: 0, lastAt: run.at };
      counted.set(JSON.stringify(group), { ...entry, count: entry.count + 1 });
    }
  }
  return [...counted.values()].sort((one, other) => other.count - one.count).slice(0, MOST_GROUPS);
}
