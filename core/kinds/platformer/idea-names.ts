import type { Language, Note } from '../../schema/vocabulary.ts';
import type { CompleteBrief } from '../../theme/complete.ts';
import { Idea } from './brief.ts';

const IDEA_NAMES: Record<Idea, Record<Language, string>> = {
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
