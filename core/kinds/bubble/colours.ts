import type { Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { PLAYFIELD } from '../playfield/grounds.ts';
import { stowedIn } from '../playfield/stowage.ts';
import { COLOURS, colourOf, type Hex, hexesOf, setHexes } from './hexes.ts';

/** With more colours than this, the first two boards have one fewer. */
const GENTLE = 4;
/** A colour with fewer bubbles is not split in two. */
const WORTH_SPLITTING = 6;

export function unclaimed(level: Level, marks: readonly string[]): string[] {
  return marks.filter((mark) => !stowedIn(level).some((stowed) => stowed.mark === mark));
}

export function coloured(hexes: readonly Hex[], colours: readonly (string | undefined)[]): Hex[] {
  return hexes.filter((hex) => colourOf(hex) && colours.includes(colourOf(hex)));
}

export function paint(hex: Hex, colour: string): void {
  hex.mark = /[A-F]/.test(hex.mark) ? colour.toUpperCase() : colour;
}

/** The colours on the board that hold nothing, the commonest first. */
export function plainColours(level: Level, hexes: readonly Hex[]): string[] {
  const tally = (colour: string): number => coloured(hexes, [colour]).length;
  return unclaimed(level, COLOURS)
    .filter(tally)
    .sort((a, b) => tally(b) - tally(a));
}

/** Each pickup has a colour of its own, however few were asked for. */
export function coloursWanted({ cast }: Plan, index: number): number {
  const most = cast.find(({ id }) => id === PLAYFIELD)?.components.bubbleMix?.colours ?? GENTLE;
  return Math.max(most - Number(index < 2 && most > GENTLE), cast.filter(({ role }) => role === 'pickup').length);
}

/** Merges or splits plain colours until the board has as many as are wanted, or as near as they allow. */
export function fitColours(plan: Plan, index: number, level: Level): void {
  const hexes = hexesOf(level);
  for (const _attempt of COLOURS) {
    const plain = plainColours(level, hexes);
    const [unused, ...others] = COLOURS.filter((colour) => coloured(hexes, [colour]).length === 0);
    const excess = COLOURS.length - others.length - Number(Boolean(unused)) - coloursWanted(plan, index);
    const [heir, commonest] = [plain.at(-2), coloured(hexes, plain.slice(0, 1))];
    if (excess > 0 && heir) for (const hex of coloured(hexes, plain.slice(-1))) paint(hex, heir);
    if (excess < 0 && unused && commonest.length >= WORTH_SPLITTING) {
      for (const hex of commonest.sort((a, b) => a.column - b.column).slice(commonest.length >> 1)) paint(hex, unused);
    }
  }
  setHexes(level, hexes);
}
