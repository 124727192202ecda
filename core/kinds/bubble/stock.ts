import type { Random } from '../../../assets-gen/random.ts';
import { drawFlat } from '../../../assets-gen/sprites/draw.ts';
import { BUBBLE_COLOURS } from '../../../assets-gen/sprites/fixtures/bubble.ts';
import type { CastMember, Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { nearestOf } from '../playfield/colours.ts';
import { peersOf, shareByTurn, stow, stowedIn } from '../playfield/stowage.ts';
import { coloured, paint, plainColours, unclaimed } from './colours.ts';
import { adrift, around, COLOURS, colourOf, EMPTY, type Hex, hexesOf, MOST_ROWS, STONE, setHexes } from './hexes.ts';

/** Of a pickup that joins a board with no plain colour left. */
const NEWCOMERS = 8;
/** One thing takes over plain bubbles up to the first number, then adds bubbles, and never has more than the second. */
const [FAIR_SHARE, MOST_OF_ONE] = [22, 50];
const HAZARD_MARKS = [...'12345678'];

function markOf(level: Level, { id }: Pick<CastMember, 'id'>): string | undefined {
  return stowedIn(level).find(({ member }) => member === id)?.mark;
}

/** The colour that it has on other boards, or else the one that it mostly is. */
function colourFor(plan: Plan, level: Level, member: CastMember): string | undefined {
  const free = unclaimed(level, COLOURS);
  const known = plan.levels.map((other) => markOf(other, member)).find((mark) => mark && free.includes(mark));
  if (known) return known;
  const bodies = free.map((colour) => BUBBLE_COLOURS[COLOURS.indexOf(colour)]?.ramp[1] ?? '');
  const pixels = [...drawFlat(member.art, 10, 10).pixels].filter(Boolean);
  const votes = [...Map.groupBy(pixels, (pixel) => nearestOf(bodies, pixel, 4))];
  return free[votes.sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? 0];
}

/** A pickup's colour, and the bubbles that it has or would take over. */
function claim(plan: Plan, level: Level, hexes: Hex[], member: CastMember): { colour?: string; own: Hex[] } {
  const mark = markOf(level, member);
  const colour = mark ?? colourFor(plan, level, member);
  const own = coloured(hexes, [colour]);
  return { colour, own: mark || own.length > 0 ? own : coloured(hexes, plainColours(level, hexes).slice(0, 1)) };
}

export function usualCount(plan: Plan, index: number, member: CastMember): number {
  const level = plan.levels[index];
  if (!level) return 0;
  if (member.role === 'pickup') return claim(plan, level, hexesOf(level), member).own.length || NEWCOMERS;
  if (member.role === 'hazard') return Math.ceil((2 + Math.min(index, 2)) / Math.max(1, peersOf(plan, member).length));
  return shareByTurn(plan, index, member, (plan.goal === 'defeat' ? 4 : 2) + Math.min(index, 2));
}

export function stock(plan: Plan, index: number, member: CastMember, count: number, random: Random): void {
  const level = plan.levels[index];
  if (!level) return;
  if (member.role === 'enemy') stow(level, member.id, count);
  else if (member.role === 'hazard') stockHazard(level, member, count, random);
  else if (count === 0) stow(level, member.id, 0);
  else stockPickup(plan, level, member, Math.min(count, MOST_OF_ONE), random);
}

function isUnderBubble(hexes: readonly Hex[], hex: Hex): boolean {
  return hex.mark === EMPTY && around(hexes, hex).some((other) => other.row < hex.row && colourOf(other));
}

function stockPickup(plan: Plan, level: Level, member: CastMember, count: number, random: Random): void {
  const hexes = hexesOf(level);
  const { colour, own } = claim(plan, level, hexes, member);
  if (!colour) return;
  for (const hex of own) paint(hex, colour);
  const spare = [...plainColours(level, hexes), ...unclaimed(level, COLOURS)].filter((other) => other !== colour);
  // Those at the top stay, since they take the longest to reach.
  for (const hex of spare[0] ? own.splice(count) : []) paint(hex, spare[0] ?? colour);
  const isBeside = (hex: Hex): boolean => coloured(around(hexes, hex), [colour]).length > 0;
  while (own.length < count) {
    const others = random.shuffle(coloured(hexes, spare));
    const plain = others.find(isBeside) ?? others[0];
    const depth = own.length < NEWCOMERS ? MOST_ROWS : MOST_ROWS - 1;
    const open = hexes.find((hex) => hex.row < depth && isUnderBubble(hexes, hex));
    const next = own.length < FAIR_SHARE ? (plain ?? open) : (open ?? plain);
    if (!next) break;
    paint(next, colour);
    own.push(next);
  }
  setHexes(level, hexes);
  stow(level, member.id, own.length, colour);
}

/** Takes something off the board, and leaves a bubble or a stone only where others hang from it. */
export function vacate(level: Level, hexes: readonly Hex[], hex: Hex): void {
  hex.mark = EMPTY;
  if (adrift(hexes).length > 0) hex.mark = plainColours(level, hexes)[0] ?? STONE;
}

/** Hazards take the place of stones, and otherwise keep apart and off the ceiling, so that they wall nothing in. */
function stockHazard(level: Level, member: CastMember, count: number, random: Random): void {
  const hexes = hexesOf(level);
  const mark = markOf(level, member) ?? unclaimed(level, HAZARD_MARKS)[0];
  if (!mark) return;
  const own = hexes.filter((hex) => hex.mark === mark);
  for (const hex of own.splice(count)) vacate(level, hexes, hex);
  const isApart = (hex: Hex): boolean => hex.row > 0 && !around(hexes, hex).some((other) => /[\d#@]/.test(other.mark));
  while (own.length < count) {
    const plain = random.shuffle(coloured(hexes, plainColours(level, hexes)));
    const open = hexes.filter((hex) => hex.row < MOST_ROWS - 1 && isUnderBubble(hexes, hex));
    const next = hexes.find((hex) => hex.mark === STONE) ?? [...plain, ...random.shuffle(open)].find(isApart);
    if (!next) break;
    next.mark = mark;
    own.push(next);
  }
  setHexes(level, hexes);
  stow(level, member.id, own.length, mark);
}
