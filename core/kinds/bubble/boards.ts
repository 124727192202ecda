import type { Language } from '../../schema/vocabulary.ts';

export interface Design {
  names: Record<Language, string>;
  /** A digit is one colour, `o` any colour and `i` any colour in ice. The rest are as in `bubbleBoard.rows`. */
  map: string;
}

function design(en: string, vi: string, map: string): Design {
  return { names: { en, vi }, map };
}

/** The boards of each idea. An idea's name is also that of its lesson. */
export const BOARDS = {
  match: [
    design(
      'First Pops',
      'Tiếng nổ đầu tiên',
      `o o o o o o o o o o o
        o o o o o o o o o o
       1 1 2 2 3 3 3 4 4 2 2
        1 1 2 2 3 3 4 4 2 2
       3 3 4 4 1 1 1 2 2 3 3
        3 3 4 4 1 1 2 2 3 3`,
    ),
    design(
      'Rainbow Arch',
      'Dải cầu vồng',
      `o o o 1 1 4 2 2 o o o
        o o 1 2 3 3 1 2 o o
       o o 1 2 3 4 3 1 2 o o
        o 1 2 3 4 4 3 1 2 o
       4 4 2 3 1 1 1 3 1 4 4
        3 3 4 4 . . 2 2 3 3`,
    ),
    design(
      'Big Heart',
      'Trái tim lớn',
      `o o o o o o o o o o o
        o o 1 1 o o 1 1 o o
       o o 1 2 2 3 4 4 1 o o
        o o 3 2 3 3 4 2 o o
       . o o 3 4 1 2 2 o o .
        . . o 4 1 1 3 o . .
       . . . . 4 1 3 . . . .`,
    ),
  ],
  drop: [
    design(
      'Bunches',
      'Những chùm quả',
      `o o o o o o o o o o o
        o o o o o o o o o o
       o 1 1 o o 2 2 o o 3 3
        . 1 . . . 2 . . . 3
       . . 1 . . 2 . . . 3 .
        o o o . o o . o o o
       o o o . o o o . o o o`,
    ),
    design(
      'Chandelier',
      'Đèn chùm',
      `o o o o o o o o o o o
        o o o o o o o o o o
       o o 1 1 o o o 2 2 o o
        o . 1 . o o . 2 . o
       . . 1 . . . . . 2 . .
        . o o o o o o o o .
       . o o o o o o o o o .`,
    ),
  ],
  bank: [
    design(
      'Off the Wall',
      'Dội tường',
      `o o o o o o o o o o o
        o o o o o o o o o o
       o o o o o o o o o o o
        . o o o o o o o o .
       . . o o o o o o o . .
        . . . # # # # . . .`,
    ),
    design(
      'Stone Umbrellas',
      'Những chiếc ô đá',
      `o o o o o o o o o o o
        o o o o o o o o o o
       o o o o o o o o o o o
        o o o o o o o o o o
       . o o o . o . o o o .
        . # # . o o . # # .`,
    ),
  ],
  blast: [
    design(
      'Powder Kegs',
      'Thùng thuốc nổ',
      `o o o o o o o o o o o
        o o o o o o o o o o
       o o o o o * o o o o o
        o * o o o o o o * o
       o o o o o o o o o o o
        o o o . o o . o o o`,
    ),
    design(
      'Chain Reaction',
      'Nổ dây chuyền',
      `o o o o o o o o o o o
        o o o o o o o o o o
       o o o * o o o o o o o
        o * o o o o o o * o
       o o o o o o o o o o o
        o o o o . . o o o o`,
    ),
  ],
  thaw: [
    design(
      'Thin Ice',
      'Băng mỏng',
      `o o o o o o o o o o o
        o o o o o o o o o o
       o o o o o o o o o o o
        i i i o i i o i i i
       o o o o o o o o o o o
        o o . o o o o . o o`,
    ),
    design(
      'Icicles',
      'Nhũ băng',
      `o o o o o o o o o o o
        o o o o o o o o o o
       o o o o o o o o o o o
        o o o o o o o o o o
       o o o . o o o . o o o
        i i . . i i . . i i
       . i . . . i . . . i .`,
    ),
  ],
  zap: [
    design(
      'Thunderclap',
      'Tiếng sấm',
      `o o o o o o o o o o o
        o o o o o o o o o o
       o o o o o o o o o o o
        o o o o o o o o o o
       o = o o o o o o o = o
        o o o o o o o o o o
       . o o o . o . o o o .`,
    ),
    design(
      'Eye of the Storm',
      'Mắt bão',
      `o o o o o o o o o o o
        o o o o o o o o o o
       o o o o o o o o o o o
        o o o o o = o o o o
       o o o o # o o # o o o
        o o o o o o o o o o
       . o o o . . . o o o .`,
    ),
  ],
  finale: [
    design(
      'Grand Finale',
      'Trận cuối cùng',
      `o o o o o o o o o o o
        o o o o o o o o o o
       o * o o o o o o o * o
        o o i o o o o i o o
       o o o o o o o o o o o
        o o o o # # o o o o
       o o o o . . . o o o o`,
    ),
    design(
      'The Crown',
      'Vương miện',
      `o o o o o o o o o o o
        o o o o o o o o o o
       o o i o o o o o i o o
        o * o o o o o o * o
       o o o o i i i o o o o
        o o o o o o o o o o
       o o . o o o o o . o o`,
    ),
  ],
} satisfies Record<string, Design[]>;

export type Idea = keyof typeof BOARDS;
