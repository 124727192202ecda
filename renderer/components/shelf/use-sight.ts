import { type RefObject, useLayoutEffect, useState } from 'react';
import { shallow } from 'zustand/shallow';

/** In rem. Every row is as high as the next, so that where a card is can be worked out without drawing it. */
export const ROW = 17.6;
export const MARGIN = 1.2;
const NARROWEST_COLUMN = 15.5;

export interface Sight {
  columns: number;
  /** The rows that can be seen, wholly or in part. `bottom` is the first that cannot. */
  top: number;
  bottom: number;
  isScrolled: boolean;
}

const remInPixels = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** What a scrolling element shows of a grid of cards. No rows until it has been laid out. */
export function useSight(scroller: RefObject<HTMLElement | null>): Sight {
  const [sight, setSight] = useState<Sight>({ columns: 1, top: 0, bottom: 0, isScrolled: false });
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const look = (): void => {
      const rem = remInPixels();
      const rowAt = (pixels: number): number => Math.max(0, (pixels / rem - MARGIN) / ROW);
      const columns = Math.max(1, Math.floor((element.clientWidth / rem - MARGIN) / NARROWEST_COLUMN));
      const top = Math.floor(rowAt(element.scrollTop));
      const bottom = Math.ceil(rowAt(element.scrollTop + element.clientHeight));
      const now = { columns, top, bottom, isScrolled: element.scrollTop > 0 };
      setSight((was) => (shallow(was, now) ? was : now));
    };
    const resizing = new ResizeObserver(look);
    look();
    resizing.observe(element);
    element.addEventListener('scroll', look, { passive: true });
    return () => {
      resizing.disconnect();
      element.removeEventListener('scroll', look);
    };
  }, [scroller]);
  return sight;
}

/** Scrolls no further than it takes to show the whole row. */
export function showRow(scroller: HTMLElement, row: number): void {
  const rem = remInPixels();
  const [top, bottom] = [row * ROW * rem, ((row + 1) * ROW + MARGIN) * rem];
  scroller.scrollTop = Math.min(top, Math.max(scroller.scrollTop, bottom - scroller.clientHeight));
}
