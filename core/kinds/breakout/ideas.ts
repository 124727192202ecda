import { createRandom, type Random } from '../../../assets-gen/random.ts';
import type { Language } from '../../schema/vocabulary.ts';
import type { Plan } from '../action/style.ts';
import { type Brick, COLUMNS, covers } from './mosaic.ts';

/** What each idea makes of the name of a picture or a rival. An idea's name is also that of its lesson. */
const NAMES = {
  portrait: { en: '{0} in Bricks', vi: '{0} bằng gạch' },
  armour: { en: 'Armoured {0}', vi: '{0} bọc thép' },
  fireworks: { en: '{0} and Fireworks', vi: '{0} và pháo hoa' },
  bumpers: { en: 'Pinball {0}', vi: '{0} dội ngược' },
  drift: { en: 'Drifting {0}', vi: '{0} bồng bềnh' },
  juggle: { en: 'Juggling {0}', vi: '{0} tung hứng' },
  finale: { en: 'Mighty {0}', vi: '{0} hùng mạnh' },
} satisfies Record<string, Record<Language, string>>;

export type Idea = keyof typeof NAMES;

const RAINBOW = [...'abcdfgh'];
/** Cells between bombs, so that one does not set off all the rest. */
const BOMB_SPACING = 6;

export function ideaFor({ seed }: Plan, index: number, total: number): Idea {
  if (index === 0) return 'portrait';
  if (index === total - 1) return 'finale';
  const order = createRandom(seed, 'ideas').shuffle<Idea>(['armour', 'fireworks', 'bumpers', 'drift', 'juggle']);
  return order[(index - 1) % order.length] ?? 'portrait';
}

export function wallName(idea: string, subject: string, language: Language): string {
  return (NAMES[idea as Idea] ?? NAMES.portrait)[language].replace('{0}', () => subject);
}

function bothSides(bricks: Brick[]): Brick[] {
  return [...bricks, ...bricks.map((brick) => ({ ...brick, column: COLUMNS - brick.column - brick.length }))];
}

function course(row: number, column: number, length: number, marks: string): Brick[] {
  return [...marks].map((mark, at) => ({ row, column: column + at * length, length, mark }));
}

/** Those of the extras that keep a cell's distance from the picture. */
function beside(picture: readonly Brick[], extras: readonly Brick[]): Brick[] {
  return extras.filter(
    ({ row, column, length }) =>
      !picture.some((brick) => [-1, 0, 1].some((down) => covers(brick, row + down, column - 1, column + length + 1))),
  );
}

/** The picture with what its idea adds to it and round it. */
export function dressWall(picture: Brick[], idea: string, difficulty: number, random: Random): Brick[] {
  const isFinale = idea === 'finale';
  const isExposed = ({ row, column, length }: Brick): boolean =>
    !picture.some((other) => covers(other, row + 1, column + (length >> 1)));
  if (idea === 'armour' || (isFinale && difficulty > 1)) {
    for (const brick of picture.filter(isExposed)) brick.mark = brick.mark.toUpperCase();
  }
  const bombs: Brick[] = [];
  for (const brick of random.shuffle(picture.filter((each) => each.length > 1 && !isExposed(each)))) {
    const isApart = bombs.every(
      ({ row, column }) => Math.hypot(row - brick.row, column - brick.column) >= BOMB_SPACING,
    );
    if (isApart && bombs.length < (idea === 'fireworks' ? 5 : isFinale ? 2 : 0)) bombs.push(brick);
  }
  for (const brick of bombs) brick.mark = '*';
  const shift = random.int(0, RAINBOW.length - 1);
  const bunting = [3, 5, 7, 9, 11].flatMap((row, at) =>
    course(row, 1 + (at % 2), 2, RAINBOW[(shift + at) % RAINBOW.length] ?? 'a'),
  );
  const steel = [...course(14, 1, 3, '#'), ...(isFinale ? [] : course(18, 7, 3, '#'))];
  const extras = [...(idea === 'drift' ? [] : bunting), ...(idea === 'bumpers' || isFinale ? steel : [])];
  return [...picture, ...beside(picture, bothSides(extras))];
}

/** What stands between the hero and a rival. */
export function court(idea: string): Brick[] {
  const halves: Record<string, Brick[]> = {
    armour: [...course(13, 0, 3, 'GG'), ...course(14, 0, 3, 'FFF')],
    fireworks: [...course(13, 0, 2, 'ab*ba'), ...course(14, 1, 2, 'cbbc')],
    bumpers: [...course(14, 6, 3, '#'), ...course(12, 0, 2, 'hi'), ...course(16, 0, 2, 'ih')],
    drift: [...course(13, 10, 3, 'fg'), ...course(14, 13, 3, 'f')],
    finale: [...course(14, 5, 2, '#'), ...course(13, 0, 2, 'A*'), ...course(15, 0, 2, 'bc')],
  };
  return bothSides(halves[idea] ?? [...course(13, 0, 2, 'ab'), ...course(14, 0, 2, 'cdf')]);
}
