import { useEffect, useEffectEvent, useRef, useState } from 'react';

/** Longer than the wait before a held key repeats. */
const RUN_OF_KEYS_MS = 700;

export interface Draft<Value> {
  /** What the control shows: where the maker left it, until the game has answered. */
  value: Value;
  /** Only shows a value, as during a drag. */
  show(value: Value): void;
  /** Sends what is shown, once no other value has followed for a moment. */
  sendSoon(): void;
  send(): void;
}

/** Makes one change of a drag or a run of keys. `isCurrent` says whether `held` is of the game as it now is. */
export function useDraft<Value>(
  held: Value,
  isCurrent: boolean,
  commit: (value: Value) => Promise<unknown>,
): Draft<Value> {
  const [draft, setDraft] = useState<{ value: Value; isAnswered?: boolean }>();
  const unsent = useRef<typeof draft>(undefined);
  const timer = useRef<number>(undefined);
  const isSpent = draft?.isAnswered && isCurrent;
  if (isSpent) setDraft(undefined);

  function send(): void {
    clearTimeout(timer.current);
    const sent = unsent.current;
    unsent.current = undefined;
    if (sent)
      void commit(sent.value).then(() => setDraft((now) => (now === sent ? { ...sent, isAnswered: true } : now)));
  }
  const sendOnLeaving = useEffectEvent(send);
  useEffect(() => () => sendOnLeaving(), []);

  return {
    value: draft && !isSpent ? draft.value : held,
    show(value) {
      clearTimeout(timer.current);
      unsent.current = { value };
      setDraft(unsent.current);
    },
    sendSoon() {
      clearTimeout(timer.current);
      timer.current = window.setTimeout(send, RUN_OF_KEYS_MS);
    },
    send,
  };
}
