import type { KindWire } from '../../reread/fields.ts';

export const FARM_WIRE: KindWire = {
  cast: { hero: 'hero', enemies: 'enemy' },
  hints: {},
  unasked: [],
  example: { text: '', reply: {} },
};
