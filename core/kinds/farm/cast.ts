import { type ChosenComponents, castMember, fixture } from '../../assemble/cast.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { CastMember } from '../../schema/game.ts';
import type { Language } from '../../schema/vocabulary.ts';
import { wishOf } from '../../theme/cast.ts';
import { formOf, GOODS, habitsOf, keepingOf } from './nature.ts';
import type { FarmRole } from './theme.ts';

/** By difficulty, from 1 to 5. */
const GOAL_COINS = [400, 800, 1200, 1700, 2300];
const FISHING_EASE = [50, 36, 28, 22, 16];
const PEST_SPEEDS = [30, 38, 46, 54, 64];

/** Each crop in turn. Slow ones pay more for the watering that they take. */
const CROP_TERMS = [
  { nights: 2, seedPrice: 4, price: 13 },
  { nights: 3, seedPrice: 6, price: 26 },
  { nights: 2, seedPrice: 8, price: 21 },
  { nights: 4, seedPrice: 10, price: 48 },
];

const WOOL = { en: 'Wool', vi: 'Len' };
export const FISH: Record<string, number> = { fish: 12, goldfish: 18, 'tropical-fish': 26 };
export const VISITORS = ['baker', 'girl', 'chef', 'wizard'];

export function termsAt(difficulty: number): { goalCoins: number; easePercent: number; pestSpeed: number } {
  const at = (values: number[]): number => values[difficulty - 1] ?? 0;
  return { goalCoins: at(GOAL_COINS), easePercent: at(FISHING_EASE), pestSpeed: at(PEST_SPEEDS) };
}

export function farmerOf(wish: Wish, difficulty: number, hasSword: boolean): CastMember {
  const angler = { easePercent: termsAt(difficulty).easePercent };
  return castMember('hero', 'hero', 'actor', wish, { walk: {}, farmhand: {}, angler, ...(hasSword && { sword: {} }) });
}

/** `serial` counts from 1 within the role, and gives the id. */
export function memberOf(role: FarmRole, serial: number, wish: Wish, difficulty: number): CastMember {
  const [id, picture] = [`${role}-${serial}`, wish.art.id];
  if (role === 'animal') return castMember(id, role, 'actor', wish, { livestock: keepingOf(picture) });
  if (role === 'enemy') {
    return castMember(id, role, 'actor', wish, {
      pest: { ...habitsOf(picture), speed: termsAt(difficulty).pestSpeed },
    });
  }
  const { price, ...terms } = CROP_TERMS[(serial - 1) % CROP_TERMS.length] ?? {};
  return castMember(id, role, 'pickup', wish, { crop: { ...terms, form: formOf(picture) }, goods: { price } });
}

export function homesteadOf(ledger: ChosenComponents['ledger'], isDry: boolean): CastMember {
  const footprint = { acrossTiles: 5, deepTiles: 3 };
  const calendar = isDry ? { rainPercent: 5 } : {};
  return fixture('house', 80, 72, { calendar, ledger, field: {}, counter: {}, footprint });
}

/** All that a farm may use, apart from its house. Buildings and trees are painted with the land, by their ids. */
export function fixturesOf(language: Language): CastMember[] {
  const item = (id: string, picture: string, chosen: ChosenComponents): CastMember => {
    const wish = { ...wishOf(picture, language), ...(id === 'wool' && { name: WOOL[language] }) };
    return castMember(id, 'fixture', 'pickup', wish, chosen);
  };
  const wide = (acrossTiles: number): ChosenComponents => ({ footprint: { acrossTiles } });
  return [
    fixture('stall', 48, 40, { ...wide(3), station: { offers: 'shop' } }, 'shop'),
    fixture('bin', 16, 16, { ...wide(1), station: { offers: 'sale' } }, 'box'),
    fixture('bench', 32, 20, { ...wide(2), station: { offers: 'bench' } }, 'hammer'),
    fixture('bed', 32, 32, { footprint: { acrossTiles: 2, deepTiles: 2 }, station: { offers: 'sleep' } }),
    fixture('door', 16, 16, { door: {} }),
    fixture('trough', 32, 14, wide(2), 'hay'),
    fixture('lamp', 8, 28, wide(1), 'lantern'),
    fixture('tree', 28, 48, { ...wide(1), source: { gives: 'log' } }),
    fixture('rock', 16, 14, { ...wide(1), source: { gives: 'stone', returnDays: 2, mined: true } }),
    fixture('sprinkler', 12, 12, { device: { sort: 'sprinkler' } }),
    fixture('scarecrow', 16, 28, { device: { sort: 'scarecrow' } }),
    item('log', 'log', {}),
    item('stone', 'rock', {}),
    ...Object.entries(GOODS).map(([id, [picture, price]]) => item(id, picture, { goods: { price } })),
    ...Object.entries(FISH).map(([id, price]) => item(id, id, { fish: {}, goods: { price } })),
    ...VISITORS.map((id) => castMember(`visitor-${id}`, 'fixture', 'actor', wishOf(id, language), { visitor: {} })),
  ];
}
