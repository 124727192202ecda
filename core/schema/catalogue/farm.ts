import { z } from 'zod';
import { PLANT_FORMS } from '../../../assets-gen/farm/types.ts';
import { Id } from '../vocabulary.ts';
import { component, speed, whole } from './define.ts';

const pixels = (description: string): z.ZodDefault<z.ZodInt> => whole(0, 0, 10_000, description);

/** Seen from above: walking, working the land, and all that lives on it. */
export const FARM = {
  walk: component('Walks in any direction, and is stopped only at the feet', { speed: speed(88) }, { moves: true }),
  farmhand: component('Does whatever the thing in front of it needs', {
    workTicks: whole(13, 4, 60, 'How long one stroke of work takes'),
  }),
  angler: component('Fishes from any shore', {
    easePercent: whole(30, 10, 80, 'How much of the bar lands the fish'),
  }),
  calendar: component('Keeps the hour, the day and the weather', {
    daySeconds: whole(90, 30, 600, 'From 6:00 to 22:00'),
    rainPercent: whole(20, 0, 100, 'The chance of a wet day'),
  }),
  ledger: component('Keeps the money and the goods, and sets each season its goal', {
    seasons: whole(1, 1, 12, 'How many goals come before the ending'),
    goalCoins: whole(700, 50, 20_000, 'What the first season must earn'),
    startCoins: whole(30, 0, 9999, 'Money on the first morning'),
  }),
  field: component('Keeps every plot', {}),
  counter: component('Holds the game while a list or a card is open', {}),
  footprint: component('Stands in the way', {
    acrossTiles: whole(1, 1, 12, 'Its width on the ground'),
    deepTiles: whole(1, 1, 12, 'Its depth on the ground'),
  }),
  station: component('Is used with the action key', {
    offers: z.enum(['shop', 'sale', 'bench', 'sleep']).default('shop').describe('What is done here'),
  }),
  door: component('Leads to another place in the level', { toX: pixels('Where, across'), toY: pixels('Where, down') }),
  crop: component('Grows from seed on each watered night', {
    nights: whole(2, 1, 12, 'How many it takes'),
    seedPrice: whole(3, 0, 999, 'The price of one seed'),
    form: z.enum(PLANT_FORMS).default('bush').describe('The plant that it grows on'),
  }),
  goods: component('Can be sold', { price: whole(12, 1, 9999, 'What one sells for') }),
  livestock: component('Gives something on the morning after it is fed', {
    gives: Id.default('egg').describe('The cast member that it gives'),
    poultry: z.boolean().default(false).describe('Is what a hunting pest comes for'),
  }),
  pest: component(
    'Raids the farm once a day, unless it is shooed or kept out',
    {
      speed: speed(44),
      wants: z.enum(['seed', 'crop', 'poultry']).default('crop').describe('What it comes for'),
      flies: z.boolean().default(false).describe('Is kept off by a scarecrow, and not by a fence'),
    },
    { moves: true },
  ),
  source: component('Is chopped or mined, and comes back', {
    gives: Id.default('log').describe('The cast member that it gives'),
    strokes: whole(3, 1, 20, 'How many strokes that takes'),
    returnDays: whole(4, 1, 60, 'How long it stays away'),
    mined: z.boolean().default(false).describe('Leaves no stump, and now and then holds a gem'),
  }),
  fish: component('Can be caught once a day', {}),
  visitor: component('Comes with an order, and pays well for it', {}),
  device: component('Appears once it is made at the workbench', {
    sort: z.enum(['sprinkler', 'scarecrow']).default('sprinkler').describe('Its recipe'),
    serial: whole(1, 1, 99, 'How many must have been made'),
  }),
} as const;
