import type { ComponentProps, MouseEvent, ReactElement, ReactNode } from 'react';
import type { ModelStatus } from '../../../core/model/models.ts';
import type { Progress } from '../../../core/model/progress.ts';
import type { Source } from '../../../core/model/task.ts';
import type { Problem } from '../../api/client.ts';
import { Icon } from '../../art/icon.tsx';
import { stopTask } from '../../state/model.ts';
import { useModelWords } from '../../text/model-words.ts';
import { useText } from '../../text/use-text.ts';

export interface PanelProps {
  status: ModelStatus;
}

/** The second half of a double click must not undo what the first began. */
export function once(action: () => unknown): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail < 2) action();
  };
}

export function progressOf({ task }: ModelStatus, source: Source): Progress | undefined {
  return task?.source === source && !task.error ? task.progress : undefined;
}

export function Meter({ progress, label }: { progress: Progress; label?: string }): ReactElement {
  const words = useModelWords();
  const { stage, done, total } = progress;
  return (
    <label className="brain-meter">
      <span>{label ?? words.stages[stage]}</span>
      <span>{total > 0 && words.counted(done, total)}</span>
      <progress max={total || undefined} value={total > 0 ? done : undefined} />
    </label>
  );
}

/** While a model from `source` is being got, its progress and a way to stop stand in for `children`. */
export function UnlessBusy({
  status,
  source,
  children,
}: PanelProps & { source: Source; children: ReactNode }): ReactNode {
  const words = useModelWords();
  const progress = progressOf(status, source);
  if (!progress) return children;
  return (
    <div className="brain-row">
      <Meter progress={progress} />
      <button type="button" className="button" onClick={once(stopTask)}>
        <Icon name="close" />
        {words.stop}
      </button>
    </div>
  );
}

export function Form({ onSend, children }: { onSend(): void; children: ReactNode }): ReactElement {
  return (
    <form
      className="brain-row"
      onSubmit={(event) => {
        event.preventDefault();
        onSend();
      }}
    >
      {children}
    </form>
  );
}

type FieldProps = ComponentProps<'input'> & { label: string; onText(text: string): void };

export function Field({ label, onText, ...input }: FieldProps): ReactElement {
  return (
    <label className="brain-field">
      {label}
      <input spellCheck={false} autoComplete="off" onChange={(event) => onText(event.target.value)} {...input} />
    </label>
  );
}

export function Trouble({ problem: { code, message } }: { problem: Problem }): ReactElement {
  const [text, { problems }] = [useText(), useModelWords()];
  return (
    <p className="brain-note" data-kind="problem" role="alert">
      <Icon name="warning" />
      <span>
        {problems[code] ?? (code === 'unreachable' ? text.problems.unreachable : problems.other)}
        <small lang="en">{message}</small>
      </span>
    </p>
  );
}
