import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Inspection } from '../../../core/inspect/inspect.ts';
import type { Target } from '../../../core/inspect/subject.ts';
import type { Playable } from '../../../core/studio/playable.ts';
import { Icon } from '../../art/icon.tsx';
import { isEnter } from '../../keys.ts';
import { focusGame } from '../../preview/screen.ts';
import { mark, say, useInspector } from '../../state/inspector.ts';
import { useInspectorWords } from '../../text/inspector-words.ts';
import { THINGS_TO_TRY, topicOf } from '../../text/things-to-try.ts';
import { explain, useText } from '../../text/use-text.ts';

interface SayBoxProps {
  game: Playable;
  target: Target;
  seen?: Inspection;
}

export function SayBox({ game, target, seen }: SayBoxProps): ReactElement {
  const [text, words] = [useText(), useInspectorWords()];
  const [draft, setDraft] = useState('');
  const field = useRef<HTMLTextAreaElement>(null);
  const sending = useRef(false);
  const pointings = useInspector((state) => state.pointings);
  useEffect(() => {
    if (pointings > 0) field.current?.focus();
  }, [pointings]);

  /** Words that changed nothing stay, to be put another way. */
  async function send(said: string): Promise<void> {
    if (sending.current || said.trim() === '') return field.current?.focus();
    sending.current = true;
    const isChanged = await say(game.summary.id, target, said);
    sending.current = false;
    if (isChanged) setDraft((typed) => (typed === said ? '' : typed));
  }

  return (
    <>
      <div className="tinker-say">
        <textarea
          ref={field}
          rows={1}
          value={draft}
          aria-label={words.say(seen?.subject?.name ?? words.level.toLocaleLowerCase(text.code))}
          placeholder={words.placeholder}
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="go"
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={(event) => {
            if (!isEnter(event)) return;
            event.preventDefault();
            if (!event.repeat) void send(draft);
          }}
        />
        <button type="button" className="button small yellow" onClick={() => send(draft)}>
          <Icon name="bolt" />
          {words.go}
        </button>
      </div>
      {seen && (
        <ul className="tinker-ideas" aria-label={words.ideas}>
          {THINGS_TO_TRY[text.code][topicOf(seen, game.summary.kind)].map((idea) => (
            <li key={idea}>
              <button type="button" onClick={() => send(idea)}>
                {idea}
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** Stays in sight at the foot of the drawer, however far down the control was. */
export function Outcome(): ReactElement {
  const [text, words] = [useText(), useInspectorWords()];
  const result = useInspector((state) => state.result);
  const icons = {
    working: 'wand',
    done: 'tick',
    noted: 'note',
    refused: 'warning',
    full: 'warning',
    problem: 'warning',
  } as const;
  return (
    <div className="tinker-outcome" data-kind={result?.kind}>
      <p role="status">
        {result && <Icon name={icons[result.kind]} />}
        {result && (result.kind === 'problem' ? explain(result.problem, text) : words[result.kind])}
      </p>
      {result?.kind === 'done' && (
        <button
          type="button"
          className="button small green"
          onClick={() => {
            mark(null);
            focusGame();
          }}
        >
          <Icon name="play" />
          {words.tryIt}
        </button>
      )}
    </div>
  );
}
