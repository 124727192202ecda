import { LRUCache } from 'lru-cache';
import { type CSSProperties, type ReactElement, useEffect, useState } from 'react';
import type { Marcher } from '../../../core/shelf/parade.ts';
import { gameApi } from '../../api/client.ts';

/** So that a pointer or an arrow key can pass over a card without asking for anything. */
const LINGER_MS = 120;
const RUN_SECONDS = 8;

const parades = new LRUCache<string, Marcher[]>({ max: 50 });

/** The game's cast runs over its picture, in their own frames, for a few seconds. */
export function Parade({ id, version }: { id: string; version: number }): ReactElement | undefined {
  const [marchers, setMarchers] = useState<Marcher[]>();
  useEffect(() => {
    const key = `${id} ${version}`;
    const fetchParade = async (): Promise<Marcher[]> => {
      const response = await gameApi.versions[':version'].parade.$get({ param: { id, version: String(version) } });
      return (await response.json()).parade;
    };
    const timer = setTimeout(async () => {
      // Without it, the picture stays as it is.
      const parade = parades.get(key) ?? (await fetchParade().catch(() => undefined));
      if (parade) parades.set(key, parade);
      setMarchers(parade);
    }, LINGER_MS);
    return () => clearTimeout(timer);
  }, [id, version]);
  return (
    marchers && (
      <span className="parade">
        {marchers.map((marcher) => (
          <span key={marcher.id} className="marcher" data-role={marcher.role} style={stepsOf(marcher)}>
            <img src={`data:image/png;base64,${marcher.strip}`} alt="" draggable={false} />
          </span>
        ))}
      </span>
    )
  );
}

function stepsOf({ frames, fps, width, height, sole }: Marcher): CSSProperties {
  const seconds = frames / Math.max(fps, 1);
  const values = { frames, width, height, sole, round: `${seconds}s`, rounds: Math.ceil(RUN_SECONDS / seconds) };
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}
