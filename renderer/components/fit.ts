import { type RefObject, useLayoutEffect } from 'react';

/** Adds `squeezes` to the row's `data-squeezed`, in order, until it fits. The styles say what each gives up. */
export function useFit(row: RefObject<HTMLElement | null>, squeezes: readonly string[]): void {
  useLayoutEffect(() => {
    const element = row.current;
    if (!element) return;
    const fit = (): void => {
      element.dataset.squeezed = '';
      for (const squeeze of squeezes)
        if (element.scrollWidth > element.clientWidth) element.dataset.squeezed += ` ${squeeze}`;
    };
    // It also calls once at the start, which covers each change of what the row holds.
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', fit);
    };
  });
}
