import type { ReactElement } from 'react';
import type { TunedVersion } from '../../../core/tune/record.ts';
import { gameApi } from '../../api/client.ts';
import { useAnswer } from '../../state/answer.ts';
import { type BotWords, useBotWords } from '../../text/bot-words.ts';
import { wordChanges } from '../../text/change-words.ts';
import { useText } from '../../text/use-text.ts';
import { TuningRow } from '../tuning-card.tsx';
import { Unanswered } from '../unanswered.tsx';
import { nameCulprit } from './troubles.tsx';

function why({ aim, failure }: TunedVersion, words: BotWords): string {
  if (!failure) return words.why[aim];
  const level = failure.level + 1;
  return failure.culprit ? words.beatenIn(level, nameCulprit(failure.culprit, words)) : words.stuckIn(level);
}

/** What the tuner has changed on the way to this version, and why. */
export function Tunings({ id, version }: { id: string; version: number }): ReactElement {
  const [text, words] = [useText(), useBotWords()];
  const answer = useAnswer(`${id} ${version}`, async () => (await gameApi.tunings.$get({ param: { id } })).json());
  if (!answer.value) return <Unanswered answer={answer} />;
  const { tunings } = answer.value;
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
