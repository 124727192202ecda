import type { KindName } from '../../schema/brief.ts';
import type { Language, Note, Role } from '../../schema/vocabulary.ts';
import { cut, KIND_NAMES } from '../notes.ts';
import type { Bilingual } from '../sense.ts';
import { POSSIBLE, TO_TRY } from './advice.ts';

const MOST_NOTES = 12;
const LONGEST_QUOTE = 80;

const TO_TRY_ON_MOVERS: Bilingual = {
  en: '“faster”, “make it blue” or “turn it into a panda”',
  vi: '“nhanh hơn”, “đổi sang màu xanh” hoặc “biến thành gấu trúc”',
};
const TO_TRY_ON: Partial<Record<Role, Bilingual>> = {
  hero: TO_TRY_ON_MOVERS,
  enemy: TO_TRY_ON_MOVERS,
  boss: TO_TRY_ON_MOVERS,
};
const TO_TRY_ON_THINGS: Bilingual = {
  en: '“make it bigger”, “make it blue” or “remove it”',
  vi: '“to hơn”, “đổi sang màu xanh” hoặc “bỏ nó đi”',
};

/** Says what became of a request that changed nothing, or less than it asked, and what the maker can do instead. */
export class TweakNotes {
  readonly all: Note[] = [];
  readonly #language: Language;
  readonly #kind: KindName;

  constructor(language: Language, kind: KindName) {
    this.#kind = kind;
    this.#language = language;
  }

  /** `pointed` is the role of what the words were said of. */
  notUnderstood(words: string, pointed?: Role): void {
    const tries = pointed ? (TO_TRY_ON[pointed] ?? TO_TRY_ON_THINGS) : TO_TRY[this.#kind];
    this.#add('not-understood', words, (it) => ({
      en: `No change was understood in ${it}. Try ${tries.en}.`,
      vi: `Mình chưa hiểu ${it} muốn đổi gì. Bạn thử ${tries.vi} nhé.`,
    }));
  }

  unsupported(words: string): void {
    this.#add('unsupported', words, (it) => ({
      en: `Playseed cannot do ${it} yet. ${POSSIBLE[this.#kind].en}`,
      vi: `Mình chưa làm được ${it}. ${POSSIBLE[this.#kind].vi}`,
    }));
  }

  otherKind(words: string): void {
    this.#add('unsupported', words, (it) => ({
      en: `${it} asks for another kind of game, which this one cannot be turned into. Start a new game to get the nearest to it.`,
      vi: `${it} là một thể loại khác, mà game này không đổi sang được. Bạn hãy tạo game mới để có kiểu gần giống nhất nhé.`,
    }));
  }

  tuningLost(words: string): void {
    this.#add('limited', words, (it) => ({
      en: `${it}: the levels are new, and the speeds and other numbers that you changed start afresh. Undo brings them back.`,
      vi: `${it}: các màn được làm mới, nên tốc độ và những con số bạn đã chỉnh trở về mặc định. Hoàn tác sẽ lấy lại được.`,
    }));
  }

  lastCrop(words: string): void {
    this.#add('limited', words, (it) => ({
      en: `${it}: a farm needs at least one crop. Say what to grow in its place, as in “grow pumpkins instead”.`,
      vi: `${it}: nông trại cần ít nhất một loại cây. Hãy nói trồng gì thay vào, ví dụ “trồng bí ngô thay vào”.`,
    }));
  }

  nobody(words: string, names: readonly string[]): void {
    this.#add('unsupported', words, (it) => ({
      en: `${it} is about someone who is not in this game. It has: ${names.join(', ')}.`,
      vi: `${it} nói về thứ không có trong game này. Game đang có: ${names.join(', ')}.`,
    }));
  }

  heroStays(words: string): void {
    this.#add('unsupported', words, (it) => ({
      en: `${it}: a game has exactly one hero. Say who it should be, as in “I want to be a fox”.`,
      vi: `${it}: mỗi game có đúng một nhân vật chính. Hãy nói bạn muốn là ai, ví dụ “cho tôi làm con cáo”.`,
    }));
  }

  noSuchNumber(words: string, name: string): void {
    this.#add('unsupported', words, (it) => ({
      en: `${it} cannot be set for ${name}. You can swap it for something else, or remove it.`,
      vi: `Không chỉnh được ${it} cho ${name}. Bạn có thể đổi nó thành thứ khác, hoặc bỏ đi.`,
    }));
  }

  notFor(words: string, name: string): void {
    this.#add('unsupported', words, (it) => ({
      en: `${it} cannot be done for ${name} in this game.`,
      vi: `Trong game này, mình chưa làm được ${it} cho ${name}.`,
    }));
  }

  crawls(words: string, name: string): void {
    this.#add('stand-in', words, (it) => ({
      en: `${it}: ${name} cannot stand quite still in this kind of game, so it creeps as slowly as it can.`,
      vi: `${it}: trong kiểu game này ${name} không đứng yên hẳn được, nên mình cho đi chậm hết mức.`,
    }));
  }

  tooLong(words: string, most: number): void {
    this.#add('limited', words, (it) => ({
      en: `${it} is longer than the ${most} letters that fit there, so it was left as it is.`,
      vi: `${it} dài hơn ${most} ký tự nên không vừa, mình giữ nguyên như cũ.`,
    }));
  }

  tooManySpecial(words: string, most: number): void {
    this.#add('limited', words, (it) => ({
      en: `${it}: ${most} in this game are one of a kind already, which is the most. You can still change all like it.`,
      vi: `${it}: game đã có ${most} thứ được chỉnh riêng, là mức tối đa. Bạn vẫn đổi được cả loại nhé.`,
    }));
  }

  noJump(words: string): void {
    this.#add('unsupported', words, (it) => ({
      en: `${it}: nobody jumps in a ${KIND_NAMES[this.#kind].en}. ${POSSIBLE[this.#kind].en}`,
      vi: `${it}: trong ${KIND_NAMES[this.#kind].vi} không có nhảy. ${POSSIBLE[this.#kind].vi}`,
    }));
  }

  noSuchAttack(words: string, names: string): void {
    this.#add('unsupported', words, (it) => ({
      en: `${it}: ${names} has no attack that can be changed in that way. Try “shoot faster” or “weaker enemies”.`,
      vi: `${it}: ${names} không có đòn nào chỉnh được như vậy. Bạn thử “bắn nhanh hơn” hoặc “quái yếu hơn” nhé.`,
    }));
  }

  noSuchLevel(words: string, levels: number): void {
    this.#add('unsupported', words, (it) => ({
      en: `${it}: this game's levels go from 1 to ${levels}.`,
      vi: `${it}: game này chỉ có màn 1 đến màn ${levels}.`,
    }));
  }

  notOfOneLevel(words: string): void {
    this.#add('limited', words, (it) => ({
      en: `${it}: that cannot be asked of one level alone, so it goes for the game as a whole.`,
      vi: `${it}: mình chưa đổi riêng cho một màn được, nên yêu cầu này áp dụng cho cả game.`,
    }));
  }

  wouldBreak(words: string): void {
    this.#add('unsupported', words, (it) => ({
      en: `With ${it} the game could not be finished, so that was left as it is. A smaller change may work.`,
      vi: `Nếu ${it} thì không thể qua màn, nên mình giữ nguyên. Bạn thử đổi ít hơn nhé.`,
    }));
  }

  already(words: string): void {
    this.#add('limited', words, (it) => ({
      en: `${it}: the game is like that already.`,
      vi: `${it}: game đã như vậy rồi.`,
    }));
  }

  limit(words: string, given: number): void {
    this.#add('limited', words, (it) => ({
      en: `${it}: ${given} is as far as that goes.`,
      vi: `${it}: chỉ tới được ${given} thôi.`,
    }));
  }

  nothingToUndo(words: string): void {
    this.#add('limited', words, (it) => ({
      en: `${it}: this is the game as it was first made, so there is nothing to undo.`,
      vi: `${it}: đây là bản đầu tiên của game, nên không có gì để hoàn tác.`,
    }));
  }

  #add(code: Note['code'], words: string, write: (quoted: string) => Bilingual): void {
    const about = cut(words, LONGEST_QUOTE);
    if (this.all.length >= MOST_NOTES || this.all.some((note) => note.about === about)) return;
    this.all.push({ code, about, message: write(`“${about}${about === words ? '' : '…'}”`)[this.#language] });
  }
}
