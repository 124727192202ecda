import type { ReactElement } from 'react';
import { Icon } from '../../art/icon.tsx';
import { focusGame, useScreen } from '../../preview/screen.ts';
import { useBotWords } from '../../text/bot-words.ts';
import { clock } from './findings.ts';
import type { Watching } from './use-watching.ts';

/** Starts, hurries and stops the bot that plays live. */
export function Remote({ watching, onWatch }: { watching: Watching; onWatch(): void }): ReactElement {
  const words = useBotWords();
  const isOnScreen = useScreen(({ drawn }) => drawn);
  const { show, isFast, setFast, stop } = watching;
  const stages = { ...words.endings, starting: words.warmingUp, playing: words.playing };
  const takeBack = (): void => {
    stop();
    focusGame();
  };
  return (
    <div className="bot-remote">
      <button
        type="button"
        className={`button small ${show ? 'yellow' : 'green'}`}
        disabled={!isOnScreen}
        onClick={show ? takeBack : onWatch}
      >
        <Icon name={show ? 'gamepad' : 'play'} />
        {show ? words.takeBack : words.watch}
      </button>
      <button type="button" className="button small" aria-pressed={isFast} onClick={() => setFast(!isFast)}>
        <Icon name="bolt" />
        {words.fast}
      </button>
      {show && (
        <p className="bot-live" data-stage={show.stage}>
          <b role="status">{stages[show.stage]}</b>
          <time>{clock(show.seconds)}</time>
          <span>{show.deaths > 0 && words.wentDown(show.deaths)}</span>
          <button
            type="button"
            className="icon-button"
            aria-label={words.watchAgain}
            title={words.watchAgain}
            onClick={onWatch}
          >
            <Icon name="again" />
          </button>
        </p>
      )}
    </div>
  );
}
