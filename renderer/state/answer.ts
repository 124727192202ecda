import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { type Problem, toProblem } from '../api/client.ts';

export interface Answer<Value> {
  /** The last that came, which may be to an earlier key. */
  value?: Value;
  /** Whether `value` or `problem` is to the present key. */
  isCurrent: boolean;
  problem?: Problem;
  retry(): void;
}

/** Asks the studio whenever `key` changes, and ignores answers to older keys. A null key asks nothing. */
export function useAnswer<Value>(key: string | null, ask: () => Promise<Value>, delayMs = 0): Answer<Value> {
  const [tries, setTries] = useState(0);
  const [last, setLast] = useState<{ turn?: string; value?: Value; problem?: Problem }>({});
  const turn = key === null ? null : `${tries} ${key}`;
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    if (turn === null) return;
    let isWanted = true;
    const timer = setTimeout(
      () =>
        askNow().then(
          (value) => isWanted && setLast({ turn, value }),
          (error) => isWanted && setLast({ turn, problem: toProblem(error) }),
        ),
      delayMs,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [turn, delayMs]);
  const retry = useCallback(() => setTries((count) => count + 1), []);
  const isCurrent = last.turn === turn;
  return {
    value: last.value,
    isCurrent,
    problem: isCurrent ? last.problem : undefined,
    retry,
  };
}
