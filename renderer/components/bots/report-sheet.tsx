import { type ReactElement, useState } from 'react';
import type { Go, Skill } from '../../../core/schema/verdict.ts';
import type { LevelReport } from '../../../core/studio/playtester.ts';
import { Icon } from '../../art/icon.tsx';
import { useBotWords } from '../../text/bot-words.ts';
import { Dialog } from '../dialog.tsx';
import { BotFace } from './face.tsx';
import { goesOf, SKILLS, type Spot, scoreOf, spotsIn, troublesIn, worstSpot } from './findings.ts';
import { Lane } from './lane.tsx';
import { LevelPicker } from './pickers.tsx';
import { RunControl } from './run-control.tsx';
import { Legend, Overview, TroubleMap } from './trouble-map.tsx';
import { Troubles } from './troubles.tsx';
import type { Reporting } from './use-report.ts';

interface ReportSheetProps {
  id: string;
  reporting: Reporting & { report: LevelReport };
  skill: Skill;
  level: number;
  onSkill(skill: Skill): void;
  onLevel(level: number): void;
  onWatch(go: Go): void;
  onTry(spot: Spot): void;
  onClose(): void;
}

/** The whole level at a size that can be read, and every try of every bot. */
export function ReportSheet({ id, reporting, skill, level, ...on }: ReportSheetProps): ReactElement {
  const words = useBotWords();
  const { report } = reporting;
  const [chosen, singleOut] = useState<string>();
  const troubles = troublesIn(report.goes, report.culprits);
  const singledOut = troubles.find(({ culprit }) => culprit.id === chosen)?.culprit.id;
  const hasMap = report.shape !== 'scrolling';
  const worst = hasMap && !report.stale ? worstSpot(spotsIn(report), singledOut) : undefined;
  return (
    <Dialog
      className="bot-sheet"
      title={words.reportTitle}
      after={
        <>
          <LevelPicker report={report} chosen={level} onChoose={on.onLevel} />
          {worst && (
            <button type="button" className="button green" onClick={() => on.onTry(worst)}>
              <Icon name="gamepad" />
              {words.tryWorst}
            </button>
          )}
        </>
      }
      onClose={on.onClose}
    >
      <div className="bot-report" data-shape={report.shape}>
        <RunControl {...reporting} />
        {report.shape === 'long' && <Overview id={id} report={report} singledOut={singledOut} />}
        {hasMap && <TroubleMap id={id} report={report} followed={skill} singledOut={singledOut} />}
        <div className="bot-key">
          <Troubles troubles={troubles} singledOut={singledOut} onSingleOut={hasMap ? singleOut : undefined} />
          {troubles.length === 0 && report.goes.length > 0 && <p>{report.canGoDown ? words.unharmed : words.calm}</p>}
          <Legend report={report} followed={skill} />
        </div>
        <fieldset className="bot-cards" aria-label={words.who} data-stale={report.stale}>
          {SKILLS.map((each) => {
            const goes = goesOf(report, each);
            const { won, tries } = scoreOf(goes);
            return (
              <div key={each} className="bot-card">
                <label className="choice">
                  <input type="radio" name="followed" checked={each === skill} onChange={() => on.onSkill(each)} />
                  <BotFace skill={each} />
                  <b>{words.skills[each]}</b>
                  <strong>{tries > 0 && words.wins(won, tries)}</strong>
                  <small>{words.manners[each]}</small>
                </label>
                <ol>
                  {goes.map((go) => (
                    <li key={go.seed}>
                      <button
                        type="button"
                        className="icon-button"
                        aria-label={words.watchTry(words.skills[each], go.seed + 1)}
                        title={words.watchTry(words.skills[each], go.seed + 1)}
                        disabled={report.stale}
                        onClick={() => on.onWatch(go)}
                      >
                        <Icon name="play" />
                      </button>
                      <Lane go={go} report={report} />
                    </li>
                  ))}
                </ol>
              </div>
            );
          })}
        </fieldset>
      </div>
    </Dialog>
  );
}
