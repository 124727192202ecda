import { createRandom, type Random } from '../../../assets-gen/random.ts';
import type { Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { layGrounds } from '../playfield/grounds.ts';
import { BOARDS, type Idea } from './boards.ts';
import { coloursWanted } from './colours.ts';
import { around, COLOURS, colourOf, type Hex, readHexes, setHexes } from './hexes.ts';

const HERO_X = 204;
/** By difficulty: the rows that a board keeps, and how often a bubble copies a neighbour. */
const DEPTHS = [6, 7, 7, 7, 7];
const CLUMPING = [0.75, 0.55, 0.55, 0.5, 0.45];

/** Matching comes first and falling clusters second. The seed orders the rest. */
function ideaFor({ seed }: Plan, index: number, total: number): Idea {
  if (index === 0) return 'match';
  if (index === total - 1) return 'finale';
  const order: Idea[] = ['drop', ...createRandom(seed, 'ideas').shuffle<Idea>(['bank', 'blast', 'thaw', 'zap'])];
  return order[(index - 1) % order.length] ?? 'drop';
}

function colourIn(hexes: Hex[], colours: readonly string[], clumping: number, random: Random): void {
  for (const hex of hexes) if (/\d/.test(hex.mark)) hex.mark = colours[(Number(hex.mark) - 1) % colours.length] ?? 'a';
  const counts = new Map(colours.map((colour) => [colour, hexes.filter(({ mark }) => mark === colour).length]));
  const tally = (colour: string): number => counts.get(colour) ?? 0;
  const isSmall = (hex: Hex): boolean =>
    around(hexes, hex).filter((other) => colourOf(other) === colourOf(hex)).length < 3;
  for (const hex of hexes.filter(({ mark }) => 'oi'.includes(mark))) {
    const [rarest = 'a'] = random.shuffle(colours).sort((a, b) => tally(a) - tally(b));
    const near = around(hexes, hex).filter(isSmall);
    const fair = near.flatMap((other) => colourOf(other) ?? []).filter((colour) => tally(colour) < tally(rarest) + 5);
    const colour = fair.length > 0 && random.chance(clumping) ? random.pick(fair) : rarest;
    counts.set(colour, tally(colour) + 1);
    hex.mark = hex.mark === 'i' ? colour.toUpperCase() : colour;
  }
}

export function layOut(plan: Plan, index: number, total: number, random: Random): Level {
  const idea = ideaFor(plan, index, total);
  const level = layGrounds(index, total, idea, HERO_X, random.fork('grounds'));
  const fresh = BOARDS[idea].filter(({ names }) => !plan.levels.some(({ name }) => name === names[plan.language]));
  // An idea that comes round again takes its other board.
  const designs = fresh.length > 0 ? fresh : BOARDS[idea];
  const { names, map } = designs[(plan.seed + Math.floor(index / 6)) % designs.length] ?? random.pick(designs);
  const step = plan.difficulty - 1;
  const isMirrored = random.chance(0.5);
  const rows = map.split('\n').map((line) => line.trim().split(' '));
  const hexes = readHexes(
    rows
      .slice(0, DEPTHS[step])
      .map((cells) => (isMirrored ? cells.toReversed() : cells).join(''))
      .join('/'),
  );
  const colours = random.shuffle(COLOURS.slice(0, coloursWanted(plan, index)));
  colourIn(hexes, colours, CLUMPING[step] ?? 0.7, random);
  setHexes(level, hexes);
  return { ...level, name: names[plan.language] };
}
