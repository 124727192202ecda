import { LRUCache } from 'lru-cache';
import { useEffect, useState } from 'react';
import type { Art } from '../../../core/schema/vocabulary.ts';
import { api } from '../../api/client.ts';

/** Small enough that a fast scroll never waits long for pictures that it has left behind. */
const BATCH = 24;
/** More than are ever in view, or they would be fetched for ever. */
const KEPT = 600;

const addresses = new LRUCache<string, string>({ max: KEPT });
const keyOf = ({ id, outfit, tint, variant, hat, build }: Art): string =>
  [id, outfit, tint, variant, hat, build].join();

/** Fetches the wanted pictures, a batch at a time, and returns the way to look up those that have come. */
export function usePortraits(wanted: readonly Art[]): (art: Art) => string | undefined {
  const [isFetching, setFetching] = useState(false);
  // They stay blank, and are asked for again when the gallery is next opened.
  const [failed] = useState(() => new Set<string>());
  useEffect(() => {
    const arts = wanted.filter((art) => !addresses.has(keyOf(art)) && !failed.has(keyOf(art))).slice(0, BATCH);
    if (isFetching || arts.length === 0) return;
    setFetching(true);
    api.portraits
      .$post({ json: { arts } })
      .then(async (response) => {
        const { portraits } = await response.json();
        for (const [index, art] of arts.entries())
          addresses.set(keyOf(art), `data:image/png;base64,${portraits[index]}`);
      })
      .catch(() => {
        for (const art of arts) failed.add(keyOf(art));
      })
      .finally(() => setFetching(false));
  });
  return (art) => addresses.get(keyOf(art)) ?? addresses.get(keyOf({ ...art, tint: undefined }));
}
