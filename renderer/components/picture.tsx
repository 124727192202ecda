import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Card } from '../../core/library/games.ts';
import type { Art } from '../../core/schema/vocabulary.ts';
import { api, thumbnailApi } from '../api/client.ts';

interface PictureProps {
  className: string;
  /** Called once, when the picture first scrolls into view. Give the element a new key for another picture. */
  load(): Promise<{ blob(): Promise<Blob> }>;
}

/** An `<img>` cannot send the token, so its bytes are fetched for it. It is decoration: words always stand beside it. */
function Picture({ className, load }: PictureProps): ReactElement {
  const frame = useRef<HTMLSpanElement>(null);
  const firstLoad = useRef(load);
  const [blob, setBlob] = useState<Blob>();
  const [url, setUrl] = useState<string>();

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      firstLoad
        .current()
        .then((response) => response.blob())
        .then(setBlob, () => setBlob(undefined));
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!blob) return;
    const made = URL.createObjectURL(blob);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [blob]);

  return (
    <span ref={frame} className={`picture ${className}`}>
      {url && <img src={url} alt="" draggable={false} />}
    </span>
  );
}

export function Portrait({ art }: { art: Art }): ReactElement {
  const { own, ...plain } = art;
  // A maker's picture is too long for an address.
  const load: PictureProps['load'] = () =>
    own ? api.drawings.portrait.$post({ json: art }) : api.portrait.$get({ query: plain });
  return <Picture key={JSON.stringify(art)} className="portrait" load={load} />;
}

export function Thumbnail({ card }: { card: Pick<Card, 'id' | 'version' | 'captured'> }): ReactElement {
  const param = { id: card.id, version: String(card.version) };
  const key = `${card.id} ${card.version} ${card.captured}`;
  return <Picture key={key} className="thumbnail" load={() => thumbnailApi.$get({ param })} />;
}
