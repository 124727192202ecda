import { type ReactElement, useState } from 'react';
import type { Skill } from '../../../core/schema/verdict.ts';
import type { Playable } from '../../../core/studio/playable.ts';
import type { LevelReport } from '../../../core/studio/playtester.ts';
import { Icon } from '../../art/icon.tsx';
import { askGame, focusGame } from '../../preview/screen.ts';
import { reportProblem } from '../../state/toast.ts';
import { useBotWords } from '../../text/bot-words.ts';
import { Unanswered } from '../unanswered.tsx';
import { BotFace } from './face.tsx';
import { goesOf, SKILLS, troublesIn } from './findings.ts';
import { Lane } from './lane.tsx';
import { LevelPicker, SkillPicker } from './pickers.tsx';
import { Remote } from './remote.tsx';
import { ReportSheet } from './report-sheet.tsx';
import { RunControl } from './run-control.tsx';
import { Legend, TroubleMap } from './trouble-map.tsx';
import { Troubles } from './troubles.tsx';
import { Tunings } from './tunings.tsx';
import { useReport } from './use-report.ts';
import { useWatching } from './use-watching.ts';

const MOST_TROUBLES = 3;
/** How far before a hard spot the maker starts to try it, in level pixels. */
const RUN_UP = 96;

export function BotsTool({ game }: { game: Playable }): ReactElement {
  const { id, version } = game.summary;
  const words = useBotWords();
  const [skill, setSkill] = useState<Skill>('novice');
  const [wantedLevel, setLevel] = useState(0);
  const [isEnlarged, setEnlarged] = useState(false);
  const { answer, report, ...actions } = useReport(id, version, wantedLevel);
  const watching = useWatching(id);
  if (!report) return <Unanswered answer={answer} />;

  const level = Math.min(wantedLevel, report.levels.length - 1);
  const choose = (bot: Skill, next: number): void => {
    setSkill(bot);
    setLevel(next);
    if (watching.show) watching.watch({ bot, level: next, seed: 0 });
  };
  const onSkill = (bot: Skill): void => choose(bot, level);
  const onLevel = (next: number): void => choose(skill, next);
  return (
    <div className="bots">
      <SkillPicker report={report} chosen={skill} onChoose={onSkill} />
      <LevelPicker report={report} chosen={level} onChoose={onLevel} />
      <Remote
        watching={watching}
        onWatch={() => watching.watch({ bot: skill, level, seed: watching.show?.seed ?? 0 })}
      />
      <div className="bot-heading">
        <h3>{report.canGoDown ? words.troubleTitle : words.routeTitle}</h3>
        {report.goes.length > 0 && (
          <button type="button" aria-haspopup="dialog" onClick={() => setEnlarged(true)}>
            <Icon name="expand" />
            {words.enlarge}
          </button>
        )}
      </div>
      <RunControl report={report} {...actions} />
      {report.goes.length > 0 && <Findings id={id} report={report} skill={skill} />}
      <Tunings id={id} version={version} />
      {isEnlarged && (
        <ReportSheet
          id={id}
          reporting={{ report, ...actions }}
          skill={skill}
          level={level}
          onSkill={onSkill}
          onLevel={onLevel}
          onWatch={(go) => {
            setEnlarged(false);
            setSkill(go.bot);
            watching.watch(go);
          }}
          onTry={({ x, y }) => {
            setEnlarged(false);
            const at = { x: report.shape === 'long' ? x - RUN_UP : x, y };
            askGame('jump', { to: report.level, at }).then(focusGame, reportProblem);
          }}
          onClose={() => setEnlarged(false)}
        />
      )}
    </div>
  );
}

function Findings({ id, report, skill }: { id: string; report: LevelReport; skill: Skill }): ReactElement {
  const words = useBotWords();
  const troubles = troublesIn(report.goes, report.culprits);
  return (
    <>
      {report.shape === 'scrolling' ? (
        <div className="bot-lanes" data-stale={report.stale}>
          {SKILLS.map((each) => (
            <div key={each}>
              <BotFace skill={each} />
              <div>
                {goesOf(report, each).map((go) => (
                  <Lane key={go.seed} go={go} report={report} />
                ))}
              </div>
            </div>
          ))}
        </div>
      ) : (
        <TroubleMap id={id} report={report} followed={skill} />
      )}
      <Legend report={report} followed={skill} />
      <Troubles troubles={troubles.slice(0, MOST_TROUBLES)} />
      {troubles.length === 0 && <p>{report.canGoDown ? words.unharmed : words.calm}</p>}
    </>
  );
}
