import type { Ability, Goal, Language, Note } from '../../schema/vocabulary.ts';
import type { CompleteBrief } from '../../theme/complete.ts';
import { Idea } from './brief.ts';
import { abilitiesOf, bossOf } from './cast.ts';

const ATTACKS: readonly Ability[] = ['stomp', 'sword', 'shoot', 'bomb'];

const MESSAGES = {
  goal: {
    en: 'That goal needs something that this game leaves out, so the goal is to reach the exit.',
    vi: 'Mục tiêu đó cần một thứ mà trò chơi này không có, nên mục tiêu là về đích.',
  },
  attack: {
    en: 'The hero must have some way to fight, so they carry a sword.',
    vi: 'Nhân vật cần có cách chiến đấu, nên sẽ cầm một thanh kiếm.',
  },
  idea: {
    en: 'There was no room for this in so few levels.',
    vi: 'Số màn ít quá nên không đủ chỗ cho phần này.',
  },
};

export interface Settled {
  brief: CompleteBrief;
  goal: Goal;
  abilities: Ability[];
  notes: Note[];
}

function note(message: keyof typeof MESSAGES, about: string, language: Language): Note {
  return { code: 'unsupported', about, message: MESSAGES[message][language] };
}

/** Settles wishes that pull against each other, such as defeating enemies that are not there, and says how. */
export function settle(asked: CompleteBrief): Settled {
  const notes: Note[] = [];
  const wanted =
    asked.goal ?? (asked.friend ? 'rescue' : typeof asked.boss === 'object' || asked.boss ? 'boss' : 'exit');
  const possible: Record<Goal, unknown> = {
    exit: true,
    survive: true,
    collect: asked.pickups.length,
    score: asked.pickups.length,
    defeat: asked.enemies.length,
    boss: bossOf(asked),
    rescue: asked.friend,
  };
  const goal = possible[wanted] ? wanted : 'exit';
  if (goal !== wanted) notes.push(note('goal', wanted, asked.language));

  const abilities = abilitiesOf(asked);
  const armed = abilities.some((ability) => ATTACKS.includes(ability));
  // A boss that nobody asked for would replace the only level's own goal, or need an attack that was refused.
  const unwelcome = !armed || (asked.levels === 1 && !['exit', 'boss', 'rescue'].includes(goal));
  const brief = { ...asked, goal, boss: asked.boss ?? (unwelcome && goal !== 'boss' ? false : undefined) };
  if (!armed && (goal === 'defeat' || bossOf(brief))) {
    abilities.push('sword');
    notes.push(note('attack', 'stomp', asked.language));
  }
  return { brief, goal, abilities, notes };
}

export function missingIdeaNotes({ ideas = {}, language }: CompleteBrief, used: readonly Idea[]): Note[] {
  return Idea.options.filter((idea) => ideas[idea] && !used.includes(idea)).map((idea) => note('idea', idea, language));
}
