import { hash } from 'node:crypto';
import type { KindName } from '../schema/brief.ts';
import type { Language } from '../schema/vocabulary.ts';
import type { Studio } from '../studio/studio.ts';

/** The name of the setting that says they have been given. */
const GIVEN = 'examples';

/**
 * A few kinds, since each delays the first run. They are unlike the welcome screen's, so that a maker who tries one of
 * those does not get the same game twice.
 */
export const EXAMPLE_SENTENCES: Partial<Record<KindName, Record<Language, string>>> = {
  platformer: {
    en: 'A fox collects cookies in a snowy forest, watch out for owls',
    vi: 'Cáo nhặt bánh quy trong rừng tuyết, coi chừng cú mèo',
  },
  farm: {
    en: 'A rabbit farmer grows strawberries and carrots in spring, with chickens',
    vi: 'Thỏ nông dân trồng dâu tây và cà rốt vào mùa xuân, nuôi gà',
  },
  shooter: {
    en: 'A rocket shoots aliens in space',
    vi: 'Tên lửa bắn người ngoài hành tinh trong vũ trụ',
  },
  topdown: {
    en: 'A knight explores a top-down dungeon and fights skeletons',
    vi: 'Hiệp sĩ khám phá hầm ngục nhìn từ trên xuống và đánh bộ xương',
  },
  survivor: {
    en: 'A chef survives hordes of crabs on a beach',
    vi: 'Đầu bếp sống sót giữa bầy cua trên bãi biển',
  },
  'tower-defense': {
    en: 'A tower defense where frogs protect a cake from ants',
    vi: 'Thủ thành: ếch bảo vệ bánh kem khỏi lũ kiến',
  },
  racer: {
    en: 'A car race through a neon city',
    vi: 'Đua ô tô trong thành phố neon',
  },
  snake: {
    en: 'A snake game with watermelons in the jungle',
    vi: 'Rắn săn mồi ăn dưa hấu trong rừng rậm',
  },
};

export function areExamplesDue({ library }: Studio): boolean {
  return library.setting(GIVEN) === undefined;
}

/** Gives a new library a few games, once in its life. Returns how many were added. */
export async function giveExamples(studio: Studio, language: Language): Promise<number> {
  if (!areExamplesDue(studio)) return 0;
  const sentences = Object.values(EXAMPLE_SENTENCES).map((each) => each[language]);
  const made = await Promise.all(sentences.map((sentence) => studio.workshop.run('makeExample', sentence)));
  const { library } = studio;
  return library.store.transaction(() => {
    // Another window may have asked meanwhile.
    if (!areExamplesDue(studio)) return 0;
    library.keepSetting(GIVEN, 'done');
    let added = 0;
    // The last one made stands first on the shelf.
    for (const { sentence, ...content } of made.toReversed()) {
      // The same in every library, so that a backup's example is known for this one.
      const identity = `example/${hash('sha256', JSON.stringify(content.game))}`;
      if (library.store.get('SELECT 1 FROM games WHERE identity = ?', identity)) continue;
      const { gameId } = library.games.create({ ...content, words: sentence, edits: [], changes: [] });
      library.store.run('UPDATE games SET example = 1, identity = ? WHERE id = ?', identity, gameId);
      added++;
    }
    return added;
  });
}
