import { create } from 'zustand';

/** A drag repeats its event several times a second, and sends none that is sure to mark its end. */
const SILENCE_MS = 500;

/** Whether files are being dragged over the window. */
export const useDrag = create<{ hovering: boolean }>(() => ({ hovering: false }));

let timer: number | undefined;

export function hearDrag(): void {
  useDrag.setState({ hovering: true });
  clearTimeout(timer);
  timer = window.setTimeout(endDrag, SILENCE_MS);
}

export function endDrag(): void {
  useDrag.setState({ hovering: false });
}
