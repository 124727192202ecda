import { type ReactElement, useId } from 'react';
import type { Skill } from '../../../core/schema/verdict.ts';
import type { LevelReport } from '../../../core/studio/playtester.ts';
import { useBotWords } from '../../text/bot-words.ts';
import { BotFace } from './face.tsx';
import { clock, goesOf, SKILLS, scoreOf } from './findings.ts';

interface PickerProps<Value> {
  report: LevelReport;
  chosen: Value;
  onChoose(value: Value): void;
}

/** The three bots, each with how it did in the level. They are also the map's legend. */
export function SkillPicker({ report, chosen, onChoose }: PickerProps<Skill>): ReactElement {
  const [words, group] = [useBotWords(), useId()];
  return (
    <fieldset className="bot-skills" aria-label={words.who} data-stale={report.stale}>
      {SKILLS.map((skill) => {
        const { won, tries, seconds } = scoreOf(goesOf(report, skill));
        return (
          <label key={skill} className="choice" title={words.manners[skill]}>
            <input type="radio" name={group} checked={skill === chosen} onChange={() => onChoose(skill)} />
            <BotFace skill={skill} />
            <b>{words.skills[skill]}</b>
            {tries > 0 && <small>{words.wins(won, tries)}</small>}
            {seconds !== null && <small className="bot-time">{clock(seconds)}</small>}
          </label>
        );
      })}
    </fieldset>
  );
}

export function LevelPicker({ report: { levels }, chosen, onChoose }: PickerProps<number>): ReactElement | null {
  const [words, group] = [useBotWords(), useId()];
  if (levels.length < 2) return null;
  return (
    <fieldset className="bot-levels" aria-label={words.whichLevel}>
      {[...levels.keys()].map((level) => (
        <label key={level} className="choice" title={levels[level]}>
          <input
            type="radio"
            name={group}
            aria-label={`${words.level(level + 1)}: ${levels[level]}`}
            checked={level === chosen}
            onChange={() => onChoose(level)}
          />
          {level + 1}
        </label>
      ))}
      <span aria-hidden="true">{levels[chosen]}</span>
    </fieldset>
  );
}
