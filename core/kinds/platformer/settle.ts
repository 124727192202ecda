import { bossOf } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Ability, Goal, Language, Note } from '../../schema/vocabulary.ts';
import type { CompleteBrief } from '../../theme/complete.ts';
import { unarmedNote } from '../action/notes.ts';
import { abilitiesOf } from './cast.ts';

export const ATTACKS: readonly Ability[] = ['stomp', 'sword', 'shoot', 'bomb'];

type Names = Record<Language, string>;

/** Each goal that can be impossible, and what it cannot do without. */
const NEEDS: Partial<Record<Goal, readonly [goal: Names, missing: Names]>> = {
  collect: [
    { en: 'collecting', vi: 'thu thập' },
    { en: 'nothing to collect', vi: 'không có gì để nhặt' },
  ],
  score: [
    { en: 'a high score', vi: 'ghi điểm cao' },
    { en: 'nothing to collect', vi: 'không có gì để nhặt' },
  ],
  defeat: [
    { en: 'defeating enemies', vi: 'đánh bại kẻ địch' },
    { en: 'no enemies', vi: 'không có kẻ địch' },
  ],
  boss: [
    { en: 'beating the boss', vi: 'đánh bại trùm' },
    { en: 'no boss', vi: 'không có trùm' },
  ],
  rescue: [
    { en: 'a rescue', vi: 'giải cứu' },
    { en: 'nobody to rescue', vi: 'không có ai để cứu' },
  ],
};

export interface Settled {
  brief: CompleteBrief;
  goal: Goal;
  abilities: Ability[];
  notes: Note[];
}

/** Settles wishes that pull against each other, such as defeating enemies that are not there, and says how. */
export function settle(asked: CompleteBrief): Settled {
  const notes: Note[] = [];
  const wanted = asked.goal ?? (asked.friend ? 'rescue' : asked.boss ? 'boss' : 'exit');
  const possible: Partial<Record<Goal, unknown>> = {
    exit: true,
    survive: true,
    collect: asked.pickups.length,
    score: asked.pickups.length,
    defeat: asked.enemies.length,
    boss: bossOf(asked),
    rescue: asked.friend,
  };
  const goal = possible[wanted] ? wanted : 'exit';
  if (goal !== wanted) notes.push(...lostGoalNotes(wanted, asked.language));

  const abilities = abilitiesOf(asked);
  const armed = abilities.some((ability) => ATTACKS.includes(ability));
  // A boss that nobody asked for would replace the only level's own goal, or need an attack that was refused.
  const unwelcome = !armed || (asked.levels === 1 && !['exit', 'boss', 'rescue'].includes(goal));
  const brief = { ...asked, goal, boss: asked.boss ?? (unwelcome && goal !== 'boss' ? false : undefined) };
  if (!armed && (goal === 'defeat' || bossOf(brief))) {
    abilities.push('sword');
    notes.push(unarmedNote(asked.language, 'sword'));
  }
  return { brief, goal, abilities, notes };
}

/** What the story has to tell. */
export function plotOf(asked: CompleteBrief): { goal: Goal; boss: Wish | undefined } {
  const { goal, brief } = settle(asked);
  // The king of the enemies, whom nobody asked for, is left as a surprise.
  return { goal, boss: asked.boss || goal === 'boss' ? bossOf(brief) : undefined };
}

export function lostGoalNotes(lost: Goal, language: Language): Note[] {
  const need = NEEDS[lost];
  if (!need) return [];
  const [goal, missing] = need;
  const message = {
    en: `The goal cannot be ${goal.en} in a game with ${missing.en}, so it is to reach the exit.`,
    vi: `Trò chơi ${missing.vi} nên mục tiêu không thể là ${goal.vi}. Mục tiêu sẽ là về đích.`,
  }[language];
  return [{ code: 'unsupported', about: goal[language], message }];
}
