import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Playable } from '../../../core/studio/playable.ts';
import { type Problem, toProblem } from '../../api/client.ts';
import { film } from '../../preview/film.ts';
import { useSession } from '../../state/session.ts';
import { useShareWords } from '../../text/share-words.ts';
import { explain, useText } from '../../text/use-text.ts';

/** In sight, because a browser stops drawing a frame that is hidden. */
export function FilmPanel({ game, onFilmed }: { game: Playable; onFilmed(): void }): ReactElement {
  const [text, words] = [useText(), useShareWords()];
  const origin = useSession((session) => session.previewOrigin);
  const frame = useRef<HTMLIFrameElement>(null);
  const [problem, setProblem] = useState<Problem | 'no-engine'>();
  const finish = useEffectEvent(onFilmed);
  useEffect(() => {
    if (!frame.current || !origin) return;
    const filming = new AbortController();
    film(game, frame.current, origin, filming.signal).then(
      (isFilmed) => filming.signal.aborted || (isFilmed ? finish() : setProblem('no-engine')),
      (error) => filming.signal.aborted || setProblem(toProblem(error)),
    );
    return () => filming.abort();
  }, [game, origin]);

  return (
    <div className="share-film">
      <iframe ref={frame} title={words.filming} sandbox="allow-scripts allow-same-origin" inert />
      <p role="status" data-failed={problem !== undefined}>
        {problem === undefined ? words.filming : problem === 'no-engine' ? words.noFilm : explain(problem, text)}
      </p>
    </div>
  );
}
