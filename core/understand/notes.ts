import type { KindName } from '../schema/brief.ts';
import type { Language, Note } from '../schema/vocabulary.ts';
import type { Bilingual } from './sense.ts';

/** Only a pasted page of text gets near this, and nobody would read more. */
const MOST_NOTES = 24;
const LONGEST_QUOTE = 80;

export const KIND_NAMES: Record<KindName, Bilingual> = {
  platformer: { en: 'platformer', vi: 'game đi cảnh' },
  farm: { en: 'farm', vi: 'game nông trại' },
  shooter: { en: 'shooter', vi: 'game bắn súng' },
  topdown: { en: 'top-down adventure', vi: 'game phiêu lưu nhìn từ trên xuống' },
  survivor: { en: 'survivor game', vi: 'game sinh tồn' },
  'tower-defense': { en: 'tower defence game', vi: 'game thủ thành' },
  bubble: { en: 'bubble shooter', vi: 'game bắn bóng' },
  runner: { en: 'runner', vi: 'game chạy vô tận' },
  catch: { en: 'catching game', vi: 'game hứng đồ' },
  maze: { en: 'maze game', vi: 'game mê cung' },
  snake: { en: 'snake game', vi: 'game rắn săn mồi' },
  racer: { en: 'racing game', vi: 'game đua xe' },
  breakout: { en: 'brick breaker', vi: 'game phá gạch' },
};
const WHAT_IS_COLLECTED = {
  en: 'who the hero is, what they collect and where',
  vi: 'nhân vật là ai, nhặt gì và ở đâu',
};
const WHO_IS_FOUGHT = { en: 'who the hero is, whom they fight and where', vi: 'nhân vật là ai, đánh ai và ở đâu' };
const WORTH_SAYING: Record<KindName, Bilingual> = {
  platformer: WHAT_IS_COLLECTED,
  farm: {
    en: 'who the farmer is, what they grow and which animals they keep',
    vi: 'ai làm nông, trồng gì và nuôi con gì',
  },
  shooter: WHO_IS_FOUGHT,
  topdown: WHO_IS_FOUGHT,
  survivor: WHO_IS_FOUGHT,
  'tower-defense': { en: 'who defends what, and from whom', vi: 'ai bảo vệ cái gì, và chống lại ai' },
  bubble: { en: 'who aims and what they pop', vi: 'ai bắn và bắn vỡ những gì' },
  runner: WHAT_IS_COLLECTED,
  catch: { en: 'who catches what, and what they dodge', vi: 'ai hứng gì và né gì' },
  maze: { en: 'who the hero is, what they eat and who chases them', vi: 'nhân vật là ai, ăn gì và bị ai đuổi' },
  snake: { en: 'who grows longer and what they eat', vi: 'con gì dài ra và ăn gì' },
  racer: { en: 'who races whom, and where', vi: 'ai đua với ai và ở đâu' },
  breakout: { en: 'what the paddle, the ball and the bricks are', vi: 'thanh đỡ, quả bóng và gạch là gì' },
};

/** Collects what the maker asked for and will not get, in their language. */
export class Notebook {
  readonly notes: Note[] = [];
  readonly #language: Language;
  readonly #kind: KindName;

  constructor(language: Language, kind: KindName = 'platformer') {
    this.#kind = kind;
    this.#language = language;
  }

  noPicture(about: string, shown: Bilingual): void {
    this.#add('stand-in', about, (it) => ({
      en: `There is no picture of ${it} yet, so the ${shown.en} picture stands in.`,
      vi: `Chưa có hình ${it}, nên mình dùng tạm hình ${shown.vi}.`,
    }));
  }

  noPlace(about: string): void {
    this.#add('stand-in', about, (it) => ({
      en: `There is no scenery for ${it} yet, so another place stands in.`,
      vi: `Chưa có khung cảnh ${it}, nên mình dùng tạm một nơi khác.`,
    }));
  }

  noOutfit(about: string): void {
    this.#add('stand-in', about, (it) => ({
      en: `There is no full costume for ${it} yet.`,
      vi: `Chưa có trang phục đầy đủ cho ${it}.`,
    }));
  }

  otherKind(about: string): void {
    this.#add('stand-in', about, (it) => ({
      en: `${it} asks for another kind of game. Playseed does not make that yet, so this is a ${KIND_NAMES[this.#kind].en} with your cast.`,
      vi: `${it} là một kiểu trò chơi khác. Playseed chưa làm được kiểu đó, nên đây là ${KIND_NAMES[this.#kind].vi} với các nhân vật của bạn.`,
    }));
  }

  farmWork(about: string): void {
    this.#add('stand-in', about, (it) => ({
      en: `${it} asks for another kind of game, so this is a ${KIND_NAMES[this.#kind].en} with your cast. To farm, ask for “a farm”.`,
      vi: `${it} là một kiểu trò chơi khác, nên đây là ${KIND_NAMES[this.#kind].vi} với các nhân vật của bạn. Muốn làm nông, bạn hãy nói “nông trại”.`,
    }));
  }

  lacking(about: string, feature: Bilingual): void {
    this.#add('unsupported', about, (it) => ({
      en: `${it} was left out: this ${KIND_NAMES[this.#kind].en} has no ${feature.en} yet.`,
      vi: `Mình phải bỏ qua ${it}: trò chơi này chưa có ${feature.vi}.`,
    }));
  }

  leftOut(about: string): void {
    this.#add('unsupported', about, (it) => ({
      en: `This ${KIND_NAMES[this.#kind].en} has no way to show ${it} like that yet, so it was left out.`,
      vi: `Trò chơi này chưa thể hiện được ${it} theo cách đó, nên mình bỏ qua.`,
    }));
  }

  noFlight(about: string): void {
    this.#add('stand-in', about, (it) => ({
      en: `${it}: there is no free flight yet, so the hero glides.`,
      vi: `${it}: chưa có bay tự do, nên nhân vật sẽ lượn.`,
    }));
  }

  alwaysThere(about: string): void {
    this.#add('unsupported', about, (it) => ({
      en: `There is no way to leave out ${it} yet.`,
      vi: `Hiện chưa có cách bỏ ${it} khỏi trò chơi.`,
    }));
  }

  oneBoss(about: string): void {
    this.#add('limited', about, (it) => ({
      en: `${it}: a game has one boss, at the end of its last level.`,
      vi: `${it}: mỗi trò chơi chỉ có một trùm, ở cuối màn cuối cùng.`,
    }));
  }

  longestRun(about: string, minutes: number): void {
    this.#add('limited', about, (it) => ({
      en: `${it}: a run lasts at most ${minutes} minutes, so this one does.`,
      vi: `${it}: mỗi trận dài tối đa ${minutes} phút, nên mình dùng ${minutes} phút.`,
    }));
  }

  secondHero(about: string): void {
    this.#add('limited', about, (it) => ({
      en: `A game has one hero, so ${it} is the friend who waits at the end.`,
      vi: `Mỗi trò chơi chỉ có một nhân vật chính, nên ${it} là người bạn chờ ở cuối.`,
    }));
  }

  onlyOwner(about: string): void {
    this.#add('limited', about, (it) => ({
      en: `${it} is named only as an owner, and so is not shown.`,
      vi: `${it} chỉ được nhắc đến là chủ, nên không xuất hiện trong trò chơi.`,
    }));
  }

  onlyOne(about: string, what: Bilingual): void {
    this.#add('limited', about, (it) => ({
      en: `A game has only one ${what.en}, so ${it} was left out.`,
      vi: `Mỗi trò chơi chỉ có một ${what.vi}, nên mình bỏ qua ${it}.`,
    }));
  }

  tooMany(about: string, most: number, what: Bilingual): void {
    this.#add('limited', about, (it) => ({
      en: `A game has at most ${most} kinds of ${what.en}, so ${it} did not fit.`,
      vi: `Mỗi trò chơi có tối đa ${most} loại ${what.vi}, nên không còn chỗ cho ${it}.`,
    }));
  }

  /** Returns the nearest whole number in range, with a note if it is not the one asked for. */
  clamp(about: string, wanted: number, most: number, least = 1): number {
    const given = Math.min(most, Math.max(least, Math.round(wanted)));
    if (given !== wanted) {
      this.#add('limited', about, (it) => ({
        en: `${it}: the number can be from ${least} to ${most}, so it is ${given}.`,
        vi: `${it}: chỉ chọn được từ ${least} đến ${most}, nên mình dùng ${given}.`,
      }));
    }
    return given;
  }

  /** Returns as much of a title or name as fits, with a note if that is not all of it. */
  shorten(text: string, most: number): string {
    if (text.length <= most) return text;
    this.#add('limited', text, (it) => ({
      en: `${it} is longer than ${most} characters, so it was shortened.`,
      vi: `${it} dài hơn ${most} ký tự, nên mình đã rút ngắn.`,
    }));
    return cut(text, most);
  }

  unknownThing(about: string): void {
    this.#add('not-understood', about, (it) => ({
      en: `Playseed does not know ${it} yet, so it was left out.`,
      vi: `Mình chưa biết ${it} là gì, nên đành bỏ qua.`,
    }));
  }

  notUnderstood(about: string): void {
    this.#add('not-understood', about, (it) => ({
      en: `${it} was not understood. Try saying ${WORTH_SAYING[this.#kind].en}.`,
      vi: `Mình chưa hiểu ${it}. Bạn thử nói ${WORTH_SAYING[this.#kind].vi} nhé.`,
    }));
  }

  #add(code: Note['code'], words: string, write: (quoted: string) => Bilingual): void {
    if (this.notes.length >= MOST_NOTES) return;
    const about = cut(words, LONGEST_QUOTE);
    const isRepeat = this.notes.some((note) => note.code === code && note.about.toLowerCase() === about.toLowerCase());
    if (isRepeat) return;
    this.notes.push({ code, about, message: write(`“${about}${about === words ? '' : '…'}”`)[this.#language] });
  }
}

/** At most so many code units, never splitting a letter or an emoji. */
export function cut(text: string, most: number): string {
  if (text.length <= most) return text;
  const end = new Intl.Segmenter().segment(text.slice(0, most * 2)).containing(most)?.index;
  return text
    .slice(0, end || most)
    .toWellFormed()
    .trimEnd();
}
