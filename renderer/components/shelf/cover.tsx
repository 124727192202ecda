import QuickLRU from 'quick-lru';
import { type ReactElement, useEffect, useState } from 'react';
import type { Card } from '../../../core/library/games.ts';
import type { Art } from '../../../core/schema/vocabulary.ts';
import { api, thumbnailApi } from '../../api/client.ts';

/** A browser opens six connections to a host. Posters are slow to paint, and must leave some for a search. */
const AT_ONCE = 3;

type Load = () => Promise<{ blob(): Promise<Blob> }>;

const urls = new QuickLRU<string, string>({ maxSize: 200, onEviction: (_key, url) => URL.revokeObjectURL(url) });
const waiting = new Set<() => Promise<void>>();
let loading = 0;

function loadNext(): void {
  const [next] = waiting;
  if (!next || loading === AT_ONCE) return;
  waiting.delete(next);
  loading++;
  void next().finally(() => {
    loading--;
    loadNext();
  });
}

/** `key` names what `load` gives. The last picture stays until the next has come, and one that leaves sight loses its turn. */
function usePicture(key: string, load: Load): string | undefined {
  const [url, setUrl] = useState(() => urls.get(key));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for `load`.
  useEffect(() => {
    let wanted = true;
    const turn = async (): Promise<void> => {
      try {
        const blob = urls.has(key) ? undefined : await (await load()).blob();
        if (blob && !urls.has(key)) urls.set(key, URL.createObjectURL(blob));
        if (wanted) setUrl(urls.get(key));
      } catch {
        // The card's words say which game it is, and opening it says what is wrong.
      }
    };
    if (urls.has(key)) void turn();
    else waiting.add(turn);
    loadNext();
    return () => {
      wanted = false;
      waiting.delete(turn);
    };
  }, [key]);
  return url;
}

export function Cover({ card: { id, version, captured } }: { card: Card }): ReactElement {
  const load: Load = () => thumbnailApi.$get({ param: { id, version: String(version) } });
  const url = usePicture(`${id} ${version} ${captured}`, load);
  return <span className="picture cover">{url && <img src={url} alt="" draggable={false} />}</span>;
}

/** The hero, who is only a speck in a thumbnail. */
export function Sticker({ art }: { art: Art }): ReactElement | undefined {
  const { own, ...plain } = art;
  const load: Load = () => (own ? api.drawings.portrait.$post({ json: art }) : api.portrait.$get({ query: plain }));
  const url = usePicture(JSON.stringify(art), load);
  if (url) return <img className="sticker" src={url} alt="" draggable={false} />;
}
