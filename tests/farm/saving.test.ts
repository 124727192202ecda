import { expect } from 'vitest';
import { applyEdits } from '../../core/edit/apply.ts';
import { barePlot, before, cellOf, farmed, night, plainFarm, wishes } from './farmyard.ts';

const game = plainFarm({ enemies: wishes('crow') });
const WORKED = [
  { game },
  { ...before(barePlot(game)), press: 3 },
  { ...before(cellOf(game, 'tree-1')), press: 3 },
  { ...before(cellOf(game, 'bench-1')), press: 1, coins: 99, bag: { stone: 5, 'crop-2': 3 }, choose: 'hoe' },
  { choose: 'done' },
  night(game),
];
const carried = (name, edits, check) =>
  farmed(name, [[...WORKED, { game: applyEdits(game, edits).game, carry: true }]], (states) =>
    check(...states.slice(-2)),
  );
const crops = ({ plots }) => Object.values(plots).map(({ crop }) => crop);

carried(
  'a save keeps the day, money, plots, felled trees and upgrades through a change of look',
  [{ op: 'set', field: 'season', value: 'winter' }],
  (saved, resumed) => {
    expect(saved).toMatchObject({ day: 1, coins: 79, felled: 1, made: { hoe: 1 } });
    expect({ ...resumed, job: '' }).toEqual({ ...saved, job: '' });
  },
);

carried(
  'a crop that is taken out leaves its plots dug, and the rest stays',
  [{ op: 'remove', cast: 'crop-2' }],
  (saved, resumed) => {
    expect(crops(saved)).toContain('crop-2');
    expect(crops(resumed)).toEqual(crops(saved).map((crop) => (crop === 'crop-2' ? '' : crop)));
    expect(resumed).toMatchObject({ day: 1, coins: 79, made: { hoe: 1 } });
    expect(resumed.bag).toEqual({ log: 2, stone: 2 });
  },
);

carried(
  'other land keeps the crops, and a new animal does not disturb them',
  [{ op: 'lay-out' }, { op: 'add', role: 'animal', wish: wishes('sheep')[0] }],
  (saved, resumed) => {
    expect(crops(resumed).sort()).toEqual(crops(saved).sort());
    expect(resumed).toMatchObject({ day: 1, coins: 79, indoors: true });
  },
);
