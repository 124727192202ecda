import { useEffect, useState } from 'react';
import type { Entry } from '../../../core/library/timeline.ts';
import type { Playable } from '../../../core/studio/playable.ts';
import { gameApi, type Problem, toProblem } from '../../api/client.ts';
import { useScreen } from '../../preview/screen.ts';

interface Entries {
  /** The newest first. */
  entries: Entry[];
  isWhole: boolean;
  problem?: Problem;
  retry(): void;
}

/** Versions never change and are numbered without gaps, so only those that are missing are fetched, a page at a time. */
export function useEntries(game: Playable): Entries {
  const { id, version } = game.summary;
  const [entries, setEntries] = useState<Entry[]>([]);
  const [problem, setProblem] = useState<Problem>();
  // A change's first frame comes before its row.
  const isDrawing = useScreen(({ engine, shown }) => engine === 'ready' && shown?.summary.version !== version);
  const gap = firstGap(entries, version);
  const [after, before] = gap ?? [];
  const isWanted = gap !== undefined && !problem && (!isDrawing || entries.length === 0);

  useEffect(() => {
    if (!isWanted) return;
    let isCurrent = true;
    gameApi.history
      .$get({ param: { id }, query: { after: after?.toString(), before: before?.toString() } })
      .then((response) => response.json())
      .then(
        (page) => isCurrent && setEntries((known) => [...known, ...page.entries].sort((a, b) => b.number - a.number)),
        (error) => isCurrent && setProblem(toProblem(error)),
      );
    return () => {
      isCurrent = false;
    };
  }, [id, after, before, isWanted]);

  return { entries, isWhole: entries.at(-1)?.number === 1, problem, retry: () => setProblem(undefined) };
}

function firstGap(entries: readonly Entry[], current: number): [after: number, before?: number] | undefined {
  const newest = entries[0]?.number ?? 0;
  if (newest < current) return [newest];
  const at = entries.findIndex(({ number }, index) => number - 1 !== (entries[index + 1]?.number ?? 0));
  return at < 0 ? undefined : [entries[at + 1]?.number ?? 0, entries[at]?.number];
}
