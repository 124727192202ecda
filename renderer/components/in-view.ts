import { type RefObject, useEffect, useState } from 'react';

type Watched = RefObject<HTMLElement | null>;

/** Whether an element has been in view for `lingerMs`, and still is. Watching costs a little in every frame. */
export function useInView(element: Watched, isWatching = true, lingerMs = 0): boolean {
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    if (!isWatching || !element.current) return;
    let timer: number | undefined;
    const observer = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      if (entries.at(-1)?.isIntersecting) timer = window.setTimeout(() => setInView(true), lingerMs);
      else setInView(false);
    });
    observer.observe(element.current);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [element, isWatching, lingerMs]);
  return isInView;
}

/** As `useInView`, but once it is true it stays so, and the watching ends. */
export function useSeen(element: Watched, isWatching = true, lingerMs = 0): boolean {
  const [isSeen, setSeen] = useState(false);
  if (useInView(element, isWatching && !isSeen, lingerMs) && !isSeen) setSeen(true);
  return isSeen;
}
