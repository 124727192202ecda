import type { ReactElement } from 'react';

interface SwitchProps {
  label: string;
  isOn: boolean;
  onFlip(isOn: boolean): void;
}

export function Switch({ label, isOn, onFlip }: SwitchProps): ReactElement {
  return (
    <button type="button" role="switch" className="switch" aria-checked={isOn} onClick={() => onFlip(!isOn)}>
      {label}
    </button>
  );
}
