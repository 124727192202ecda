import { type RefObject, useEffect, useRef } from 'react';
import type { Pen } from './marks.ts';
import { usePainter } from './store.ts';

/** Keeps a canvas as sharp as the screen, and draws it at most once a frame when the painter's state has changed. */
export function useCanvas(
  draw: (pen: Pen) => void,
  onResize?: (width: number, height: number) => void,
): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    const pen = canvas?.getContext('2d');
    if (!canvas || !pen) return;
    let frame = 0;
    const redraw = (): void => {
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        draw(pen);
      });
    };
    const observer = new ResizeObserver(() => {
      const { clientWidth, clientHeight } = canvas;
      if (clientHeight === 0) return;
      canvas.width = Math.round(clientWidth * devicePixelRatio);
      canvas.height = Math.round(clientHeight * devicePixelRatio);
      onResize?.(clientWidth, clientHeight);
      draw(pen);
    });
    observer.observe(canvas);
    const stop = new AbortController();
    for (const type of ['focus', 'blur', 'pointerenter', 'pointerleave']) {
      canvas.addEventListener(type, redraw, { signal: stop.signal });
    }
    const unsubscribe = usePainter.subscribe(redraw);
    return () => {
      unsubscribe();
      stop.abort();
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [draw, onResize]);
  return ref;
}
