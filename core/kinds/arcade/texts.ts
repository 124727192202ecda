import type { Language } from '../../schema/vocabulary.ts';

const ENGLISH = {
  'got-shield': 'Shield!',
  'got-magnet': 'Magnet!',
  'got-slow': 'Slow motion!',
  'got-wide': 'Wider!',
  'got-double': 'Double score!',
  'got-fire': 'On fire!',
  endless: 'Endless play',
  'endless-best': 'Endless: best {0}',
  'endless-round': 'Endless: round {0}',
  'star-collected': 'Got {0}',
  'star-unhurt': 'Unhurt',
  'star-chain': 'Chain {0}',
  'star-seconds': 'Under {0} s',
};

const VIETNAMESE: typeof ENGLISH = {
  'got-shield': 'Khiên!',
  'got-magnet': 'Nam châm!',
  'got-slow': 'Chậm lại!',
  'got-wide': 'Rộng hơn!',
  'got-double': 'Nhân đôi điểm!',
  'got-fire': 'Rực lửa!',
  endless: 'Chơi vô tận',
  'endless-best': 'Vô tận: kỷ lục {0}',
  'endless-round': 'Vô tận: vòng {0}',
  'star-collected': 'Nhặt {0}',
  'star-unhurt': 'Lành lặn',
  'star-chain': 'Chuỗi {0}',
  'star-seconds': 'Dưới {0} giây',
};

/** A kind's own texts, with those that the arcade kinds share. */
export function arcadeTexts<Own extends Record<string, string>>(
  en: Own,
  vi: Record<keyof Own, string>,
): Record<Language, Record<string, string>> {
  return { en: { ...ENGLISH, ...en }, vi: { ...VIETNAMESE, ...vi } };
}
