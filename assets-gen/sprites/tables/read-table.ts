import { emojiSvg } from '../emoji-svg.ts';
import { type Category, MOTIONS, type Motion, type Names, type Thing } from '../types.ts';

/** Names are separated by commas. */
export function readNames(english: string, vietnamese: string): Names {
  const list = (text: string): [string, ...string[]] => {
    const [first = '', ...others] = text.split(', ');
    return [first, ...others];
  };
  return { en: list(english), vi: list(vietnamese) };
}

/**
 * Reads rows of `emoji English names | Vietnamese names | traits`. The first English name, hyphenated, is the id.
 * Traits are optional: a motion, a scale, and `left` for a picture that must be mirrored to face right.
 * A row takes its picture from `drawings` if its id is there, and then needs no emoji: write `-`.
 */
export function readTable(
  category: Category,
  usualMotion: Motion,
  table: string,
  drawings: Readonly<Record<string, string>> = {},
): Thing[] {
  return table
    .trim()
    .split('\n')
    .map((row) => {
      const space = row.indexOf(' ');
      const emoji = row.slice(0, space);
      const [english = '', vietnamese = '', traitText = ''] = row.slice(space + 1).split(' | ');
      const traits = traitText.split(' ');
      const names = readNames(english, vietnamese);
      const id = names.en[0].replaceAll(' ', '-');
      return {
        id,
        names,
        category,
        motion: MOTIONS.find((motion) => traits.includes(motion)) ?? usualMotion,
        emoji: emoji === '-' ? undefined : emoji,
        scale: traits.map(Number).find((number) => number > 0),
        figure: () => ({
          side: { idle: [[{ svg: drawings[id] ?? emojiSvg(emoji), scaleX: traits.includes('left') ? -1 : 1 }]] },
        }),
      };
    });
}
