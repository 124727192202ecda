import type { ReactElement } from 'react';

export function UndoRedo(): ReactElement {
  return <div className="undo-redo" />;
}
