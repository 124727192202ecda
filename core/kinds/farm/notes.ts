import type { Language, Note } from '../../schema/vocabulary.ts';

/** For something of another kind of game. */
export function notOnFarmNote(language: Language, about: string): Note {
  const message = {
    en: `A farm has no “${about}”. You can change its crops, animals, pests, farmer, land, seasons or difficulty.`,
    vi: `Nông trại không có “${about}”. Bạn có thể đổi cây trồng, vật nuôi, loài phá hoại, nhân vật, đất, số mùa hoặc độ khó.`,
  }[language];
  return { code: 'unsupported', about, message };
}

export function noLivesNote(language: Language): Note {
  return notOnFarmNote(language, { en: 'lives', vi: 'số mạng' }[language]);
}

export function noRoomNote(language: Language, about: string): Note {
  const message = {
    en: `The farm has no room for “${about}”. Take something else out first.`,
    vi: `Nông trại hết chỗ cho “${about}” rồi. Bạn bỏ bớt thứ khác trước nhé.`,
  }[language];
  return { code: 'limited', about, message };
}
