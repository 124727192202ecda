import type { ReactElement } from 'react';
import type { Season } from '../../../core/schema/vocabulary.ts';
import { SeasonPicture } from '../../art/season-picture.tsx';
import { useLevelWords } from '../../text/step-words.ts';
import { useText } from '../../text/use-text.ts';

const YEAR: readonly Season[] = ['spring', 'summer', 'autumn', 'winter'];

interface SeasonsProps {
  first: Season;
  count: number;
  onPlay(index: number): void;
}

/** What a farm has in place of levels. */
export function Seasons({ first, count, onPlay }: SeasonsProps): ReactElement {
  const [text, words] = [useText(), useLevelWords()];
  const seasons = Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    season: YEAR[(YEAR.indexOf(first) + index) % YEAR.length] ?? first,
  }));
  return (
    <>
      <p className="levels-seasons">{words.seasons}</p>
      <ol className="season-keys">
        {seasons.map(({ number, season }) => (
          <li key={number}>
            <button
              type="button"
              className="level-key"
              aria-label={words.playSeason(number, text.seasons[season])}
              onClick={() => onPlay(number - 1)}
            >
              <SeasonPicture season={season} />
              {text.seasons[season]}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
