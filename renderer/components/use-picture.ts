import { LRUCache } from 'lru-cache';
import { useEffect, useState } from 'react';

/** A browser opens six connections to a host. Posters are slow to paint, and must leave some for a search. */
const AT_ONCE = 3;
/** A few screenfuls. */
const KEPT = 200;

export type Load = () => Promise<{ blob(): Promise<Blob> }>;

const urls = new LRUCache<string, string>({ max: KEPT, dispose: (url) => URL.revokeObjectURL(url) });
const waiting = new Set<() => Promise<void>>();
let loading = 0;
let isDue = false;

function loadWaiting(): void {
  for (const next of waiting) {
    if (loading === AT_ONCE) return;
    waiting.delete(next);
    loading++;
    void next().finally(() => {
      loading--;
      loadWaiting();
    });
  }
}

/** Requests would take the processor from the frame that shows the pictures' words. */
function loadAfterPaint(): void {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    setTimeout(loadWaiting);
  });
}

/**
 * An `<img>` cannot send the token, so its bytes are fetched for it. `key` names what `load` gives. The last picture
 * stays until the next has come, and one that is no longer wanted loses its turn.
 */
export function usePicture(key: string, load: Load, isWanted = true): string | undefined {
  const [url, setUrl] = useState(() => urls.get(key));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for `load`.
  useEffect(() => {
    if (!isWanted && !urls.has(key)) return;
    let isCurrent = true;
    const turn = async (): Promise<void> => {
      try {
        const blob = urls.has(key) ? undefined : await (await load()).blob();
        if (blob && !urls.has(key)) urls.set(key, URL.createObjectURL(blob));
        if (isCurrent) setUrl(urls.get(key));
      } catch {
        // Pictures are decoration: words always stand beside them.
      }
    };
    if (urls.has(key)) void turn();
    else {
      waiting.add(turn);
      loadAfterPaint();
    }
    return () => {
      isCurrent = false;
      waiting.delete(turn);
    };
  }, [key, isWanted]);
  return url;
}
