import { type CSSProperties, type ReactElement, useId, useRef } from 'react';
import type { Control } from '../../../core/inspect/controls.ts';
import { Icon } from '../../art/icon.tsx';
import { amountInWords } from '../../text/dial-words.ts';
import { useInspectorWords } from '../../text/inspector-words.ts';
import { useText } from '../../text/use-text.ts';
import type { ControlProps } from './controls.tsx';
import { useDraft } from './use-draft.ts';

export function Slider({ control, label, owner }: ControlProps<Extract<Control, { sort: 'slider' }>>): ReactElement {
  const [{ code }, words] = [useText(), useInspectorWords()];
  const { key, usual } = control;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const isDragged = useRef(false);
  const draft = useDraft(control.value, owner.isCurrent, (value) => owner.onTurn({ key, value }));
  const stops = [...new Set([...control.stops, draft.value])].sort((a, b) => a - b);
  const inWords = (value: number): string => amountInWords(key.split('.')[1] ?? '', value, code);
  const along = (value: number): number => stops.indexOf(value) / Math.max(1, stops.length - 1);
  const letGo = (): void => {
    isDragged.current = false;
    draft.send();
  };

  return (
    <div className="tinker-slider" style={{ '--along': along(draft.value), '--usual': along(usual) } as CSSProperties}>
      <label htmlFor={id}>{label}</label>
      <b aria-hidden="true">{inWords(draft.value)}</b>
      <input
        ref={input}
        id={id}
        className="slider"
        type="range"
        min={0}
        max={stops.length - 1}
        value={stops.indexOf(draft.value)}
        aria-valuetext={inWords(draft.value)}
        onChange={({ target }) => {
          draft.show(stops[target.valueAsNumber] ?? draft.value);
          if (!isDragged.current) draft.sendSoon();
        }}
        onPointerDown={() => {
          isDragged.current = true;
        }}
        onPointerUp={letGo}
        onTouchEnd={letGo}
        onBlur={letGo}
      />
      {draft.value !== usual && (
        <button
          type="button"
          className="icon-button"
          aria-label={words.reset(label, inWords(usual))}
          title={words.reset(label, inWords(usual))}
          onClick={() => {
            // The button goes once it has done its work.
            input.current?.focus();
            draft.show(usual);
            draft.send();
          }}
        >
          <Icon name="undo" />
        </button>
      )}
    </div>
  );
}
