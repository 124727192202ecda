import { type ReactElement, useState } from 'react';
import { Icon } from '../../art/icon.tsx';
import { clamp } from '../../geometry.ts';
import { useChipWords } from '../../text/step-words.ts';

interface StepperProps {
  label: string;
  value: number;
  least: number;
  most: number;
  step?: number;
  say?(value: number): string;
  /** The number that was asked for stays on show until what this returns has resolved. */
  onChange(value: number): unknown;
}

/** Quick presses count on from each other, and not from the game's number, which comes later. */
export function Stepper({ label, value, least, most, step = 1, say = String, onChange }: StepperProps): ReactElement {
  const words = useChipWords();
  const [asked, setAsked] = useState<{ value: number }>();
  const shown = asked?.value ?? value;
  const key = (sign: 1 | -1): ReactElement => {
    const wanted = { value: clamp(shown + sign * step, least, most) };
    const press = async (): Promise<void> => {
      if (wanted.value === shown) return;
      setAsked(wanted);
      await onChange(wanted.value);
      setAsked((latest) => (latest === wanted ? undefined : latest));
    };
    return (
      <button
        type="button"
        aria-label={sign > 0 ? words.more(label) : words.fewer(label)}
        aria-disabled={wanted.value === shown}
        onClick={press}
      >
        <Icon name={sign > 0 ? 'plus' : 'minus'} />
      </button>
    );
  };
  return (
    <fieldset className="stepper" aria-label={label}>
      {key(-1)}
      <output>{say(shown)}</output>
      {key(1)}
    </fieldset>
  );
}
