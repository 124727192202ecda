import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { create } from 'zustand';

/** The open sheets, the topmost last. */
const useSheets = create<{ sheets: HTMLDialogElement[] }>(() => ({ sheets: [] }));

/** Opens a dialog over all that is there. Returns the way to close it. */
export function showSheet(sheet: HTMLDialogElement): () => void {
  sheet.showModal();
  useSheets.setState(({ sheets }) => ({ sheets: [...sheets, sheet] }));
  return () => {
    sheet.close();
    useSheets.setState(({ sheets }) => ({ sheets: sheets.filter((each) => each !== sheet) }));
  };
}

/** Moves its children into the topmost sheet, if one is open: all else lies behind that, and cannot be pressed. */
export function OnTop({ children }: { children: ReactNode }): ReactNode {
  const sheet = useSheets(({ sheets }) => sheets.at(-1));
  return sheet ? createPortal(children, sheet) : children;
}
