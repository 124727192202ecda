import { type ReactElement, useRef } from 'react';
import type { Card } from '../../core/library/games.ts';
import type { Art } from '../../core/schema/vocabulary.ts';
import { api, thumbnailApi } from '../api/client.ts';
import { useSeen } from './in-view.ts';
import { type Load, usePicture } from './use-picture.ts';

/** It is fetched once it has scrolled into view. */
export function Portrait({ art }: { art: Art }): ReactElement {
  const frame = useRef<HTMLSpanElement>(null);
  const url = usePortrait(art, useSeen(frame));
  return (
    <span ref={frame} className="picture portrait">
      {url && <img src={url} alt="" draggable={false} />}
    </span>
  );
}

/** The hero, who is only a speck in a thumbnail. */
export function Sticker({ art }: { art: Art }): ReactElement | undefined {
  const url = usePortrait(art, true);
  if (url) return <img className="sticker" src={url} alt="" draggable={false} />;
}

export function Cover({ card }: { card: Pick<Card, 'id' | 'version' | 'captured'> }): ReactElement {
  const { id, version, captured } = card;
  const load: Load = () => thumbnailApi.$get({ param: { id, version: String(version) } });
  const url = usePicture(`${id} ${version} ${captured}`, load);
  return <span className="picture cover">{url && <img src={url} alt="" draggable={false} />}</span>;
}

function usePortrait(art: Art, isWanted: boolean): string | undefined {
  const { own, ...plain } = art;
  // A maker's picture is too long for an address.
  const load: Load = () => (own ? api.drawings.portrait.$post({ json: art }) : api.portrait.$get({ query: plain }));
  return usePicture(JSON.stringify(art), load, isWanted);
}
