import type { CSSProperties, ReactElement } from 'react';
import type { Go } from '../../../core/schema/verdict.ts';
import type { LevelReport } from '../../../core/studio/playtester.ts';
import { Icon } from '../../art/icon.tsx';
import { useBotWords } from '../../text/bot-words.ts';
import { BotFace } from './face.tsx';
import { clock } from './findings.ts';
import { nameCulprit } from './troubles.tsx';

const share = (part: number, whole: number): CSSProperties => ({ '--share': part / (whole || 1) }) as CSSProperties;

/** One try from its start to its end, with each mishap at its moment. All lanes of a level are to one scale. */
export function Lane({ go, report }: { go: Go; report: LevelReport }): ReactElement {
  const words = useBotWords();
  const longest = Math.max(...report.goes.map(({ seconds }) => seconds));
  const outcome = `${words.skills[go.bot]}: ${words.endings[go.ending]} ${words.wentDown(go.deaths.length)}.`;
  return (
    <span className="bot-lane" data-skill={go.bot} data-ending={go.ending}>
      <span className="bot-track">
        <i style={share(go.seconds, longest)} />
        {(['hurt', 'down'] as const).flatMap((harm) =>
          go[harm === 'hurt' ? 'hurts' : 'deaths'].map(({ seconds, cause }) => {
            const culprit = report.culprits[cause];
            return (
              <span
                key={`${harm} ${seconds}`}
                className="bot-pin"
                data-harm={harm}
                style={share(seconds, longest)}
                title={`${clock(seconds)} · ${words.legend[harm]} · ${culprit ? nameCulprit(culprit, words) : ''}`}
              >
                <BotFace skill={go.bot} harm={harm} />
              </span>
            );
          }),
        )}
      </span>
      <span className="bot-finish" title={words.endings[go.ending]}>
        <Icon name={go.ending === 'won' ? 'flag' : 'close'} />
        <span className="unseen">{outcome}</span>
        {clock(go.seconds)}
      </span>
    </span>
  );
}
