import type { ReactElement } from 'react';
import type { ShelfCard } from '../../../core/library/shelf.ts';
import { STARS_A_LEVEL } from '../../../core/schema/shelf.ts';
import { Icon } from '../../art/icon.tsx';
import { useShelfWords } from '../../text/shelf-words.ts';

/** How far the player has got: a level or a day, then stars, and coins or the best score. */
export function ProgressLines({ progress }: { progress: NonNullable<ShelfCard['progress']> }): ReactElement {
  const words = useShelfWords().progress;
  const { level, levels, stars, best, day, coins } = progress;
  const [earned, most] = [stars.reduce((sum, count) => sum + count, 0), levels * STARS_A_LEVEL];
  const reached = level === null ? words.won : words.level(level, levels);
  return (
    <span className="played">
      <span className="played-place">
        {day === undefined ? reached : words.day(day)}
        {levels > 1 && (
          <span className="played-levels">
            {Array.from({ length: levels }, (_, index) => index + 1).map((number) => (
              <i key={number} data-won={Boolean(stars[number - 1])} data-here={number === level} />
            ))}
          </span>
        )}
      </span>
      <span className="played-tally">
        <span role="img" aria-label={words.stars(earned, most)}>
          <Icon name="star" />
          {earned}/{most}
        </span>
        <span>
          {coins === undefined ? <Icon name="trophy" /> : <i className="played-coin" />}
          {coins === undefined ? words.best(best) : words.coins(coins)}
        </span>
      </span>
    </span>
  );
}
