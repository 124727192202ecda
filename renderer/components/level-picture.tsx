import { type CSSProperties, type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { gameApi } from '../api/client.ts';

interface LevelPictureProps {
  id: string;
  version: number;
  /** Counted from 0. */
  level: number;
  withCast?: boolean;
  /** Laid over the picture once it has come: see `LevelSpot`. */
  children?: ReactNode;
}

interface Loaded {
  url: string;
  width: number;
  height: number;
}

/**
 * A whole level in the game's look. Give it a width or a height, and it keeps the level's shape. It is decoration:
 * words should stand beside it. The last picture stays until the next has come.
 */
export function LevelPicture({ id, version, level, withCast = true, children }: LevelPictureProps): ReactElement {
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => {
    const stop = new AbortController();
    const param = { id, version: String(version), level: String(level) };
    const load = async (): Promise<void> => {
      const { picture } = gameApi.versions[':version'].levels[':level'];
      const query = { cast: withCast ? 'yes' : 'no' } as const;
      const png = await (await picture.$get({ param, query }, { init: { signal: stop.signal } })).blob();
      const header = new DataView(await png.slice(16, 24).arrayBuffer());
      if (stop.signal.aborted) return;
      setLoaded({ url: URL.createObjectURL(png), width: header.getUint32(0), height: header.getUint32(4) });
    };
    load().catch(() => stop.signal.aborted || setLoaded(undefined));
    return () => stop.abort();
  }, [id, version, level, withCast]);
  useEffect(() => loaded && (() => URL.revokeObjectURL(loaded.url)), [loaded]);

  const size = loaded && ({ '--level-width': loaded.width, '--level-height': loaded.height } as CSSProperties);
  return (
    <span className="level-picture" style={size} data-loaded={loaded !== undefined}>
      {loaded && <img src={loaded.url} alt="" draggable={false} />}
      {loaded && children}
    </span>
  );
}

interface LevelSpotProps {
  /** In level pixels. One beyond an edge, as after a fall, is shown on that edge. */
  x: number;
  y: number;
  children?: ReactNode;
}

/** Centres its children on a point of the `LevelPicture` that holds it. */
export function LevelSpot({ x, y, children }: LevelSpotProps): ReactElement {
  return (
    <span className="level-spot" style={{ '--x': x, '--y': y } as CSSProperties}>
      {children}
    </span>
  );
}
