import type { Strain } from '../../schema/catalogue/tower-defense.ts';
import { type Shape, shapeOf } from './roads.ts';

/** One group of a wave, as it is unless the maker asks for more or fewer. */
export interface Slot {
  wave: number;
  strain: Strain;
  size: number;
  /** Their health together, if they were plain. */
  threat: number;
  purse: number;
}

const SIZES: Record<Strain, number> = { plain: 6, fast: 6, armoured: 4, flying: 5, swarming: 11 };
/** How much health each strain needs to be as dangerous as plain invaders. */
export const HEALTH_SHARES: Record<Strain, number> = {
  plain: 1,
  fast: 0.6,
  armoured: 0.6,
  flying: 0.5,
  swarming: 0.58,
};

/** After a plain first wave. Each strain comes alone before it comes in company. */
const PROGRAMMES = {
  only: 'fast, swarming armoured, flying, plain fast',
  first: 'fast, swarming, armoured, plain fast',
  middle: 'armoured, flying, swarming fast, armoured flying',
  last: 'swarming fast, flying plain, armoured fast, plain swarming',
};
const FIRST_WEALTH = 100;
/** Invaders' health for each coin that the player has been given, in the first wave and from the sixth. */
const PRESSURE = { first: 0.85, last: 1.9 };
/** A road that doubles back gives towers more time, so its waves are tougher. */
const ROAD_ALLOWS: Record<Shape, number> = {
  winding: 0.84,
  fork: 1.02,
  switchback: 1.15,
  spiral: 1.1,
  'two-gates': 1.15,
};
const RISING_WAVES = 6;
const GROWING_WAVES = 8;

function purseOf(wave: number): number {
  return 40 + 10 * Math.min(wave, GROWING_WAVES);
}

/** What the player has been paid before a wave, with the usual coins to start with. */
export function wealthBefore(wave: number): number {
  return wave <= 1 ? FIRST_WEALTH : wealthBefore(wave - 1) + purseOf(wave - 1);
}

export function slotsOf(index: number, total: number, waves: number): Slot[] {
  const turn = total === 1 ? 'only' : index === 0 ? 'first' : index === total - 1 ? 'last' : 'middle';
  const programme = PROGRAMMES[turn].split(', ').map((groups) => groups.split(' ') as Strain[]);
  const shift = turn === 'middle' ? index - 1 : 0;
  const last = PRESSURE.last * ROAD_ALLOWS[shapeOf(index, total)];
  return Array.from({ length: waves }, (_, before): Slot[] => {
    const wave = before + 1;
    const strains = (before > 0 && programme[(before - 1 + shift) % programme.length]) || (['plain'] as const);
    const rise = Math.min(1, before / Math.max(3, Math.min(waves, RISING_WAVES) - 1));
    const threat = wealthBefore(wave) * (PRESSURE.first + (last - PRESSURE.first) * rise);
    const growth = (1 + 0.15 * Math.min(before, GROWING_WAVES)) * (strains.length > 1 ? 0.7 : 1);
    return strains.map((strain) => ({
      wave,
      strain,
      size: Math.round(SIZES[strain] * growth),
      threat: threat / strains.length,
      purse: purseOf(wave) / strains.length,
    }));
  }).flat();
}

/** Shares `count` among the slots by their usual sizes, with at least one each. */
export function sizesFor(slots: readonly Slot[], count: number): number[] {
  const spare = count - slots.length;
  const whole = slots.reduce((sum, { size }) => sum + size - 1, 0);
  let [passed, given] = [0, 0];
  return slots.map(({ size }) => {
    passed += size - 1;
    const share = Math.round((spare * passed) / whole) - given;
    given += share;
    return share + 1;
  });
}
