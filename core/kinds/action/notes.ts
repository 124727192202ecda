import { limitedNote } from '../../limited-note.ts';
import type { Ability, Goal, Language, Note } from '../../schema/vocabulary.ts';
import type { Form } from './brief.ts';

type Names = Record<Language, string>;

const ABILITY_NAMES: Record<Ability, Names> = {
  'double-jump': { en: 'a double jump', vi: 'nhảy đôi' },
  'wall-jump': { en: 'a wall jump', vi: 'nhảy tường' },
  dash: { en: 'a dash', vi: 'lướt nhanh' },
  glide: { en: 'gliding', vi: 'lượn' },
  stomp: { en: 'stomping', vi: 'giẫm' },
  sword: { en: 'a sword', vi: 'kiếm' },
  shoot: { en: 'shooting', vi: 'bắn' },
  shield: { en: 'a shield', vi: 'khiên' },
  bomb: { en: 'bombs', vi: 'bom' },
};

const GOAL_NAMES: Record<Goal, Names> = {
  exit: { en: 'reaching the end', vi: 'về đích' },
  collect: { en: 'collecting', vi: 'thu thập' },
  defeat: { en: 'defeating enemies', vi: 'đánh bại kẻ địch' },
  boss: { en: 'beating the boss', vi: 'đánh bại trùm' },
  rescue: { en: 'a rescue', vi: 'giải cứu' },
  survive: { en: 'surviving', vi: 'sống sót' },
  score: { en: 'a high score', vi: 'ghi điểm cao' },
  earn: { en: 'earning money', vi: 'kiếm tiền' },
  defend: { en: 'defending', vi: 'phòng thủ' },
  clear: { en: 'clearing the board', vi: 'dọn sạch màn chơi' },
};

const FORM_NAMES: Record<Form, Names> = {
  sideways: { en: 'flying sideways', vi: 'bay ngang' },
  upward: { en: 'flying upward', vi: 'bay dọc' },
  rooms: { en: 'rooms to explore', vi: 'các phòng để khám phá' },
  arena: { en: 'an arena', vi: 'đấu trường' },
  run: { en: 'running and jumping', vi: 'chạy nhảy' },
  flap: { en: 'flapping through gaps', vi: 'vỗ cánh qua khe' },
  bricks: { en: 'a wall of bricks', vi: 'tường gạch' },
  pong: { en: 'a rival paddle', vi: 'đối thủ đỡ bóng' },
};

export function noSuchFormNote(language: Language, form: Form): Note {
  return notInThisKindNote(language, FORM_NAMES[form][language]);
}

export function tooManyLevelsNote(language: Language, wanted: number, given: number): Note {
  return limitedNote(language, { en: 'Levels', vi: 'Số màn' }[language], wanted, given);
}

export function otherGoalNote(language: Language, wanted: Goal, given: Goal): Note {
  const [about, instead] = [GOAL_NAMES[wanted][language], GOAL_NAMES[given][language]];
  const message = {
    en: `The goal of this game cannot be ${about}, so it is ${instead}.`,
    vi: `Mục tiêu của trò chơi này không thể là ${about}, nên sẽ là ${instead}.`,
  }[language];
  return { code: 'unsupported', about, message };
}

export function noSuchAbilityNote(language: Language, ability: Ability): Note {
  return notInThisKindNote(language, ABILITY_NAMES[ability][language]);
}

export function noSuchShotNote(language: Language, shot: string): Note {
  return notInThisKindNote(language, `${ABILITY_NAMES.shoot[language]} ${shot}`);
}

export function notInThisKindNote(language: Language, about: string): Note {
  const message = {
    en: `This kind of game has no place for ${about}, so that was left out.`,
    vi: `Kiểu trò chơi này không có ${about}, nên mình đã bỏ qua.`,
  }[language];
  return { code: 'unsupported', about, message };
}

export function ownIdeaNote(language: Language, about: string): Note {
  const message = {
    en: 'This kind of game chooses what each level is built around, so that was left as it is.',
    vi: 'Kiểu trò chơi này tự chọn thử thách cho từng màn, nên mình giữ nguyên.',
  }[language];
  return { code: 'unsupported', about, message };
}

const ARMED_WITH: Partial<Record<Ability, Names>> = {
  stomp: { en: 'can stomp on enemies', vi: 'sẽ giẫm được lên kẻ địch' },
  sword: { en: 'carry a sword', vi: 'sẽ cầm một thanh kiếm' },
  shoot: { en: 'can shoot', vi: 'sẽ bắn được' },
  bomb: { en: 'carry bombs', vi: 'sẽ mang bom' },
};

export function unarmedNote(language: Language, given: Ability): Note {
  const armed = ARMED_WITH[given]?.[language];
  const { about, message } = {
    en: { about: 'no way to fight', message: `The hero needs some way to win this game’s fights, so they ${armed}.` },
    vi: { about: 'không có cách chiến đấu', message: `Nhân vật cần có cách chiến đấu để thắng, nên ${armed}.` },
  }[language];
  return { code: 'unsupported', about, message };
}
