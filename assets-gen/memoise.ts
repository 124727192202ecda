import { LRUCache } from 'lru-cache';

const caches: { clear(): void }[] = [];

export function forgetMemoised(): void {
  for (const cache of caches) cache.clear();
}

/** Remembers recent results. They are shared between callers, who must not change them. */
export function memoise<Args extends unknown[], Result extends {}>(
  maxSize: number,
  compute: (...args: Args) => Result,
  keyOf: (...args: Args) => string,
): (...args: Args) => Result {
  const cache = new LRUCache<string, Result>({ max: maxSize });
  caches.push(cache);
  return (...args) => {
    const key = keyOf(...args);
    const known = cache.get(key);
    if (known !== undefined) return known;
    const result = compute(...args);
    cache.set(key, result);
    return result;
  };
}
