import type { Language, Note } from '../../../schema/vocabulary.ts';

export function farmOnlyNote(language: Language, about: string): Note {
  const message = {
    en: `“${about}” belongs on a farm, and this is a platformer. Start a new game with “a farm with…”.`,
    vi: `“${about}” chỉ có ở nông trại, còn đây là game đi cảnh. Bạn thử tạo game mới bằng câu “nông trại có…” nhé.`,
  }[language];
  return { code: 'unsupported', about, message };
}

export function bossOnlyNote(language: Language, name: string): Note {
  const message = {
    en: `With only one level, beating ${name} is all that opens the exit. Try asking for more levels.`,
    vi: `Trò chơi chỉ có một màn, nên chỉ cần hạ ${name} là cửa ra sẽ mở. Bạn thử tăng số màn nhé.`,
  }[language];
  return { code: 'unsupported', about: name, message };
}

/** `levels` are counted from 1. */
export function repairNote(language: Language, levels: readonly number[]): Note {
  const list = new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(levels.map(String));
  const about = { en: `${levels.length > 1 ? 'levels' : 'level'} ${list}`, vi: `màn ${list}` }[language];
  const message = {
    en: `Some places in ${about} would have been too much for the hero, so those were made easier.`,
    vi: `Vài chỗ ở ${about} sẽ quá sức nhân vật, nên mình đã sửa những chỗ đó cho dễ hơn.`,
  }[language];
  return { code: 'limited', about, message };
}
