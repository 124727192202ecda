import type { Language, Note } from '../schema/vocabulary.ts';

export interface Loss {
  sort: 'painting' | 'reshaped' | 'placing' | 'one-actor' | 'quota' | 'picture' | 'numbers' | 'words';
  /** A level's number, which is empty in a game of one level; a name; or the words themselves. */
  of: string;
}

const listed = (language: Language, items: string[]): string =>
  new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(items);
const quoted = (texts: string[]): string[] => texts.map((text) => `“${text}”`);
const inLevels = (numbers: string[]): string =>
  numbers[0] ? ` in level${numbers.length > 1 ? 's' : ''} ${listed('en', numbers)}` : '';
const inLevelsVi = (numbers: string[]): string => (numbers[0] ? ` ở màn ${listed('vi', numbers)}` : '');

/** These come first, and several in the same levels name them once. */
const IN_LEVELS: readonly Loss['sort'][] = ['painting', 'reshaped', 'placing', 'one-actor', 'quota'];

const PHRASES: Record<Loss['sort'], (of: string[]) => Record<Language, string>> = {
  painting: (of) => ({ en: `the ground you painted${inLevels(of)}`, vi: `địa hình bạn đã vẽ${inLevelsVi(of)}` }),
  reshaped: (of) => ({
    en: `part of the painted ground${inLevels(of)}`,
    vi: `một phần địa hình đã vẽ${inLevelsVi(of)}`,
  }),
  placing: (of) => ({
    en: `things you arranged by hand${inLevels(of)}`,
    vi: `những thứ bạn tự tay sắp xếp${inLevelsVi(of)}`,
  }),
  'one-actor': (of) => ({
    en: `your changes to a single character${inLevels(of)}`,
    vi: `phần bạn chỉnh riêng cho một nhân vật${inLevelsVi(of)}`,
  }),
  quota: (of) => ({
    en: `the number you set for finishing${inLevels(of)}`,
    vi: `số lượng cần để qua màn mà bạn đặt${inLevelsVi(of)}`,
  }),
  picture: (of) => ({ en: `your picture for ${listed('en', of)}`, vi: `hình bạn vẽ cho ${listed('vi', of)}` }),
  numbers: (of) => ({
    en: `settings you chose for ${listed('en', of)}`,
    vi: `thông số bạn đã chỉnh cho ${listed('vi', of)}`,
  }),
  words: (of) => ({ en: `your words ${listed('en', quoted(of))}`, vi: `dòng chữ ${listed('vi', quoted(of))} của bạn` }),
};

/** One note for them all, so that a change never buries the game under notes. */
export function lossNote(language: Language, losses: readonly Loss[]): Note {
  const groups = (Object.keys(PHRASES) as Loss['sort'][]).flatMap((sort) => {
    const owners = new Set(losses.filter((loss) => loss.sort === sort).map(({ of }) => of));
    const of = [...owners].sort((a, b) => a.localeCompare(b, language, { numeric: true }));
    return of.length > 0 ? [{ sort, of }] : [];
  });
  const phrases = groups.map(({ sort, of }, index) => {
    const next = groups[index + 1];
    const sharesLevels = next && IN_LEVELS.includes(next.sort) && next.of.join() === of.join();
    return PHRASES[sort](sharesLevels ? [] : of)[language];
  });
  const about = listed(language, phrases);
  const message = {
    en: `This change could not keep ${about}. Undo brings it back.`,
    vi: `Thay đổi này không giữ được ${about}. Bấm Hoàn tác để lấy lại.`,
  }[language];
  return { code: 'limited', about, message };
}
