import { bossOf } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Ability, Goal, Language, Note } from '../../schema/vocabulary.ts';
import type { CompleteBrief } from '../../theme/complete.ts';
import { unarmedNote } from '../action/notes.ts';
import { Idea } from './brief.ts';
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

const IDEA_NAMES: Record<Idea, Names> = {
  leaps: { en: 'long jumps', vi: 'những cú nhảy xa' },
  heights: { en: 'high climbs', vi: 'đoạn leo cao' },
  springs: { en: 'springs', vi: 'lò xo' },
  lifts: { en: 'moving platforms', vi: 'bục di chuyển' },
  crumbles: { en: 'crumbling platforms', vi: 'bục sụp đổ' },
  ladders: { en: 'ladders', vi: 'thang' },
  water: { en: 'swimming', vi: 'hồ bơi' },
  wind: { en: 'wind', vi: 'gió' },
  ice: { en: 'slippery ice', vi: 'băng trơn' },
  conveyors: { en: 'conveyor belts', vi: 'băng chuyền' },
  keys: { en: 'keys and doors', vi: 'chìa khóa và cửa' },
  switches: { en: 'switches', vi: 'công tắc' },
  flood: { en: 'rising lava', vi: 'dung nham dâng' },
  chase: { en: 'a rolling boulder', vi: 'đá lăn' },
  darkness: { en: 'darkness', vi: 'bóng tối' },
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

export function ideaName(idea: Idea, language: Language): string {
  return IDEA_NAMES[idea][language];
}

export function missingIdeaNotes(
  { ideas = {}, language }: Pick<CompleteBrief, 'ideas' | 'language'>,
  used: readonly Idea[],
): Note[] {
  return Idea.options
    .filter((idea) => ideas[idea] && !used.includes(idea))
    .map((idea) => {
      const about = IDEA_NAMES[idea][language];
      const message = {
        en: `There was no room for ${about} in this game. Try asking for more levels.`,
        vi: `Trò chơi này không đủ chỗ cho ${about}. Bạn thử tăng số màn nhé.`,
      }[language];
      return { code: 'unsupported', about, message };
    });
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
