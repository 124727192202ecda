import { type ReactElement, useEffect, useState } from 'react';
import type { TunedVersion } from '../../../core/tune/record.ts';
import { gameApi } from '../../api/client.ts';
import { reportProblem } from '../../state/toast.ts';
import { type BotWords, useBotWords } from '../../text/bot-words.ts';
import { useText } from '../../text/use-text.ts';
import { TuningRow, wordChanges } from '../tuning-card.tsx';
import { nameCulprit } from './troubles.tsx';

function why({ aim, failure }: TunedVersion, words: BotWords): string {
  if (!failure) return words.why[aim];
  const level = failure.level + 1;
  return failure.culprit ? words.beatenIn(level, nameCulprit(failure.culprit, words)) : words.stuckIn(level);
}

/** What the tuner has changed on the way to this version, and why. */
export function Tunings({ id, version }: { id: string; version: number }): ReactElement | null {
  const [text, words] = [useText(), useBotWords()];
  const [tunings, setTunings] = useState<TunedVersion[]>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the answer is for the current version.
  useEffect(() => {
    let isWanted = true;
    gameApi.tunings
      .$get({ param: { id } })
      .then((answer) => answer.json())
      .then((found) => isWanted && setTunings(found.tunings), reportProblem);
    return () => {
      isWanted = false;
    };
  }, [id, version]);
  if (!tunings) return null;
  return (
    <div className="bot-tunings">
      <h3>{words.tunedTitle}</h3>
      {tunings.length === 0 && <p>{words.untuned}</p>}
      {tunings.map((tuning) => (
        <article key={tuning.version}>
          <strong>{text.tuning.made[tuning.aim]}</strong>
          <p>{why(tuning, words)}</p>
          <ul>
            {wordChanges(tuning.changes, tuning.portraits, text).map((row) => (
              <TuningRow key={row.what} {...row} />
            ))}
          </ul>
        </article>
      ))}
    </div>
  );
}
