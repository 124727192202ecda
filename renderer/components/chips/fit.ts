import { type RefObject, useLayoutEffect } from 'react';

/** Each gives up a little more: see `.chips` in the styles. */
const SQUEEZES = ['moves', 'groups', 'place', 'names', 'cast'];

/** Squeezes the row no more than it takes to fit. */
export function useFit(row: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = row.current;
    if (!element) return;
    const fit = (): void => {
      element.dataset.squeezed = '';
      for (const squeeze of SQUEEZES)
        if (element.scrollWidth > element.clientWidth) element.dataset.squeezed += ` ${squeeze}`;
    };
    // It also calls once at the start, which covers each change of the chips.
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', fit);
    };
  });
}
