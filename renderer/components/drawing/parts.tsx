import { type ReactElement, type ReactNode, useId } from 'react';
import type { Portrait as Member } from '../../../core/summary.ts';
import { Icon } from '../../art/icon.tsx';
import { type Trouble, useDrawing } from '../../state/drawing.ts';
import { useDrawingWords } from '../../text/drawing-words.ts';
import { roleLabel } from '../../text/role-words.ts';
import { explain, useText } from '../../text/use-text.ts';
import { Portrait } from '../picture.tsx';
import type { ViewProps } from './view.ts';

interface ChoicesProps<Value> {
  className: string;
  legend: string;
  isLegendSeen?: boolean;
  values: readonly Value[];
  chosen: Value | undefined;
  nameOf(value: Value): string;
  onChoose(value: Value): void;
  /** What a choice looks like. Default: its name. */
  children?(value: Value): ReactNode;
}

export function Choices<Value extends string | number>(props: ChoicesProps<Value>): ReactElement {
  const { className, legend, isLegendSeen = true, values, chosen, nameOf, onChoose, children = nameOf } = props;
  const group = useId();
  return (
    <fieldset className={`drawing-choices ${className}`}>
      <legend className={isLegendSeen ? undefined : 'unseen'}>{legend}</legend>
      <div>
        {values.map((value) => (
          <label key={value} className="choice" title={nameOf(value)}>
            <input
              type="radio"
              name={group}
              aria-label={nameOf(value)}
              checked={value === chosen}
              onChange={() => onChoose(value)}
            />
            {children(value)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function CastPicker({ game: { portraits: cast, summary }, member }: ViewProps): ReactElement {
  const [text, words] = [useText(), useDrawingWords()];
  const roleOf = ({ role }: Member): string => roleLabel(role, summary.kind, text);
  const find = (id: string): Member => cast.find((each) => each.id === id) ?? member;
  return (
    <Choices
      className="drawing-cast"
      legend={words.forWhom}
      values={cast.map(({ id }) => id)}
      chosen={member.id}
      nameOf={(id) => `${roleOf(find(id))}: ${find(id).name}`}
      onChoose={(id) => useDrawing.setState({ cast: id })}
    >
      {(id) => (
        <>
          <Portrait art={find(id).art} />
          {id === member.id && (
            <span>
              <small>{roleOf(member)}</small>
              {member.name}
            </span>
          )}
        </>
      )}
    </Choices>
  );
}

export function Alert({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="drawing-alert" role="alert">
      <Icon name="warning" />
      <span>{children}</span>
    </p>
  );
}

export function TroubleAlert({ trouble }: { trouble: Trouble }): ReactElement {
  const [text, words] = [useText(), useDrawingWords()];
  if (!('fault' in trouble))
    return <Alert>{trouble.code === 'bad-input' ? words.wouldBreak : explain(trouble, text)}</Alert>;
  return (
    <Alert>
      <b>{trouble.file}</b> {words.faults[trouble.fault]}
    </Alert>
  );
}

/** With no `share`, how far the work has got is not known. */
export function Working({ label, share, onStop }: { label: string; share?: number; onStop?(): void }): ReactElement {
  const words = useDrawingWords();
  return (
    <div className="drawing-working">
      <span role="status">{label}</span>
      <progress aria-label={label} value={share} />
      {onStop && (
        <button type="button" className="button small" onClick={onStop}>
          {words.stop}
        </button>
      )}
    </div>
  );
}
