import type { ReactElement, ReactNode } from 'react';
import { Mark } from '../art/mark.tsx';

interface NothingProps {
  /** A heading, and perhaps a hint. */
  words: readonly string[];
  /** Something is on its way. */
  growing?: boolean;
  children?: ReactNode;
}

/** Fills a sheet that has nothing to list. */
export function Nothing({ words: [heading, hint], growing = false, children }: NothingProps): ReactElement {
  return (
    <p className="shelf-nothing" role="status" data-growing={growing}>
      <Mark asleep={!growing} />
      <strong>{heading}</strong>
      {hint}
      {children}
    </p>
  );
}
