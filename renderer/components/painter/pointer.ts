import type { Point } from '../../../core/schema/easel.ts';
import { moveTo, press, release } from './actions.ts';
import type { Sitting } from './sitting.ts';
import { usePainter } from './store.ts';
import { inLevel, pan, sizeOf, zoomBy } from './view.ts';

/** A drag this near an edge moves the view, by this much in each frame. In the page's pixels. */
const EDGE = 18;
const EDGE_SPEED = 7;

/** One pointer uses what is in hand. Two fingers, another button or an empty hand move the view. Returns the way to stop. */
export function followPointers(canvas: HTMLCanvasElement, sitting: Sitting): () => void {
  const held = new Map<number, Point>();
  let isPanning = false;
  let frame = 0;
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  const creep = (): void => {
    const [point] = held.values();
    const { gesture, view } = usePainter.getState();
    if (!point || !gesture) return;
    const push = (at: number, size: number): number => EDGE_SPEED * (Number(at > size - EDGE) - Number(at < EDGE));
    const [across, down] = [push(point.x, view.width), push(point.y, view.height)];
    if ((across || down) && gesture.trail.length > 1) {
      pan(across, down);
      moveTo(inLevel(point));
    }
    frame = requestAnimationFrame(creep);
  };

  const down = (event: PointerEvent): void => {
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, pointOf(event));
    usePainter.setState({ gesture: null, byKeys: false });
    isPanning = held.size > 1 || event.button !== 0 || !press(inLevel(pointOf(event)));
    cancelAnimationFrame(frame);
    creep();
  };

  const move = (event: PointerEvent): void => {
    const [from, to] = [held.get(event.pointerId), pointOf(event)];
    const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
    if (from) held.set(event.pointerId, to);
    if (from && isPanning) {
      pan((from.x - to.x) / held.size, (from.y - to.y) / held.size);
      const apart = ({ x, y }: Point): number => (other ? Math.max(1, Math.hypot(x - other.x, y - other.y)) : 1);
      if (other) zoomBy(apart(to) / apart(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
      return;
    }
    const { byKeys, gesture } = usePainter.getState();
    // A nudge of the mouse must not drag off what the keyboard is carrying.
    if (byKeys && gesture) return;
    if (byKeys) usePainter.setState({ byKeys: false });
    moveTo(inLevel(to));
  };

  const up = (event: PointerEvent): void => {
    if (!held.delete(event.pointerId) || isPanning) return;
    if (event.type === 'pointerup') release(sitting);
    else usePainter.setState({ gesture: null });
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const { board, view } = usePainter.getState();
    if (!board) return;
    const { width, height } = sizeOf(board);
    // A plain wheel goes along a long level, and with Shift up and down it.
    const isTurned = event.deltaX === 0 && width > height * 4 !== event.shiftKey;
    if (event.ctrlKey || event.metaKey) zoomBy(2 ** (-event.deltaY / view.height), pointOf(event));
    else if (isTurned) pan(event.deltaY, 0);
    else pan(event.deltaX, event.deltaY);
    moveTo(inLevel(pointOf(event)));
  };

  const stop = new AbortController();
  const { signal } = stop;
  canvas.addEventListener('pointerdown', down, { signal });
  canvas.addEventListener('pointermove', move, { signal });
  canvas.addEventListener('pointerup', up, { signal });
  canvas.addEventListener('pointercancel', up, { signal });
  canvas.addEventListener('wheel', wheel, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return () => {
    stop.abort();
    cancelAnimationFrame(frame);
  };
}
