import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { asTyped, lengthOf, MOST_LETTERS, type TextSort } from '../../../core/schema/wording.ts';
import { type Problem, toProblem } from '../../api/client.ts';

/** Long enough that a word is seldom saved by halves. */
const PAUSE_MS = 1500;

interface Typing {
  value: string;
  length: number;
  isSaved: boolean;
  problem: Problem | null;
  type(text: string): void;
  setComposing(isComposing: boolean): void;
  /** Saves what was typed, or else `text`, and then shows what the game holds. */
  finish(text?: string): void;
}

/** A text that is saved after a pause, when it is finished, and when its field goes. */
export function useTyping(sort: TextSort, held: string, save: (text: string) => Promise<unknown>): Typing {
  const [draft, setDraft] = useState<string | null>(null);
  const [isComposing, setComposing] = useState(false);
  const [saved, setSaved] = useState<string | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const sending = useRef<{ text: string; done: Promise<boolean> }>(null);

  const send = async (typed: string): Promise<boolean> => {
    const text = asTyped(typed, sort);
    if (lengthOf(text) > MOST_LETTERS[sort]) return false;
    if (sending.current?.text === text) return sending.current.done;
    if (text === held && !sending.current) return true;
    const done = save(text).then(
      () => true,
      (error) => {
        setProblem(toProblem(error));
        return false;
      },
    );
    sending.current = { text, done };
    const isDone = await done;
    if (sending.current?.done === done) sending.current = null;
    setSaved(isDone ? text : null);
    return isDone;
  };
  const sendDraft = useEffectEvent(() => void (draft !== null && send(draft)));

  useEffect(() => {
    // A field is often emptied on the way to other words.
    if (!draft?.trim() || isComposing) return;
    const timer = setTimeout(sendDraft, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, isComposing]);
  useEffect(() => () => sendDraft(), []);

  const value = draft ?? held;
  return {
    value,
    length: lengthOf(asTyped(value, sort)),
    isSaved: saved === held,
    problem,
    setComposing,
    type(text) {
      setDraft(text);
      setSaved(null);
      setProblem(null);
    },
    finish(text = draft ?? undefined) {
      if (text !== undefined)
        void send(text).then((isDone) => isDone && setDraft((now) => (now === draft ? null : now)));
    },
  };
}
