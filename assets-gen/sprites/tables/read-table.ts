import { emojiSvg } from '../emoji-svg.ts';
import { type Category, MOTIONS, type Motion, type Names, type Thing } from '../types.ts';

const ALIVE: readonly Category[] = ['animal', 'monster', 'vehicle'];
const OBJECT_MOTIONS: readonly Motion[] = ['float', 'roll'];

/** Names are separated by commas. */
export function readNames(english: string, vietnamese: string): Names {
  const list = (text: string): [string, ...string[]] => {
    const [first = '', ...others] = text.split(', ');
    return [first, ...others];
  };
  return { en: list(english), vi: list(vietnamese) };
}

function facingRight(svg: string, traits: string[]): string {
  const degrees = Number.parseInt(traits.find((trait) => trait.endsWith('°')) ?? '0', 10);
  const mirror = traits.includes('left') ? ' matrix(-1 0 0 1 32 0)' : '';
  return degrees || mirror ? `<g transform="rotate(${degrees} 16 16)${mirror}">${svg}</g>` : svg;
}

/**
 * Reads rows of `emoji English names | Vietnamese names | traits`. The first English name, hyphenated, is the id.
 * A row takes its picture from `drawings` if its id is there, and may then have `-` for an emoji.
 * Traits are optional: a motion; a scale; `left` to mirror the picture; `45°` to turn it clockwise; `faceless`;
 * `#id` for another id, since a saved game's id keeps its picture even when its word goes to a new one.
 */
export function readTable(
  category: Category,
  usualMotion: Motion,
  table: string,
  drawings: Readonly<Record<string, readonly string[]>> = {},
): Thing[] {
  const readRow = (row: string): Thing => {
    const space = row.indexOf(' ');
    const emoji = row.slice(0, space);
    const [english = '', vietnamese = '', traitText = ''] = row.slice(space + 1).split(' | ');
    const traits = traitText.split(' ');
    const names = readNames(english, vietnamese);
    const id = traits.find((trait) => trait.startsWith('#'))?.slice(1) ?? names.en[0].replaceAll(' ', '-');
    const motion = MOTIONS.find((each) => traits.includes(each)) ?? usualMotion;
    const isObject = motion === 'still' || (OBJECT_MOTIONS.includes(motion) && !ALIVE.includes(category));
    return {
      id,
      names,
      category,
      motion,
      emoji: emoji === '-' ? undefined : emoji,
      scale: traits.map(Number).find((number) => number > 0),
      faceless: isObject || traits.includes('faceless'),
      figure: () => ({ side: { idle: [[{ svg: facingRight(drawings[id]?.join('') ?? emojiSvg(emoji), traits) }]] } }),
    };
  };
  return table.trim().split('\n').map(readRow);
}
