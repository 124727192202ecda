import type { ReactElement } from 'react';
import type { Skill } from '../../../core/schema/verdict.ts';
import type { Harm } from './findings.ts';

/** Each skill has a head of its own shape, so that none is told from another by colour alone. */
const HEADS: Record<Skill, string> = {
  novice: 'M20 10a14 14 0 1 1 0 28a14 14 0 0 1 0-28z',
  average: 'M10 11h20a3 3 0 0 1 3 3v20a3 3 0 0 1-3 3H10a3 3 0 0 1-3-3V14a3 3 0 0 1 3-3z',
  expert: 'M5 12h30q4 0 2.3 3.5L23 37q-3 4-6 0L2.7 15.5Q1 12 5 12z',
};

const HATS: Record<Skill, ReactElement> = {
  novice: <path className="bot-leaf" d="M20 10V7c-1-4-5-5-8-4c0 4 4 5 8 4c1-4 5-5 8-4c0 4-4 5-8 4" />,
  average: <path className="bot-bulb" d="M20 11V8a3 3 0 1 1 .01 0M7 21H3.5v7H7M33 21h3.5v7H33" />,
  expert: <path className="bot-crown" d="M12 12l-1-8l5 3l4-5l4 5l5-3l-1 8z" />,
};

const MOODS = {
  happy: 'M15 20v2.5M25 20v2.5M16.5 27q3.5 3 7 0',
  down: 'M12.5 18.5l5 5m0-5l-5 5M22.5 18.5l5 5m0-5l-5 5M17.5 29h5',
  stuck: 'M13 21h4M23 21h4M16 28.5q2-2 4 0t4 0',
};

/** A bot's head, which also marks what befell it. One that was only hurt is the bare shape. */
export function BotFace({ skill, harm }: { skill: Skill; harm?: Harm }): ReactElement {
  return (
    <svg className="bot-face inked" data-skill={skill} data-harm={harm} viewBox="0 0 40 41" aria-hidden="true">
      {!harm && HATS[skill]}
      {harm && <path className="bot-rim" d={HEADS[skill]} />}
      <path className="bot-head" d={HEADS[skill]} />
      {harm !== 'hurt' && <path d={MOODS[harm ?? 'happy']} fill="none" />}
    </svg>
  );
}
