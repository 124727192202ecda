import type { Random } from '../../../assets-gen/random.ts';
import type { Gift } from '../../schema/catalogue/shooter.ts';
import type { Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { boostId } from './cast.ts';
import { chooseIdea } from './ideas.ts';
import { addWave, secondsOf } from './timeline.ts';

const COLUMNS = 30;
const ROWS = 17;
/** The hero is kept this many tiles from where things come in, and so has time to see them. */
const CLEARANCE = 3;
const LIGHTS: readonly Level['light'][] = [
  ['day', 'day'],
  ['day', 'dusk'],
  ['dusk', 'night'],
];

/** Water stops the hero and nothing else, and is not drawn in flight. The top row lies under the HUD. */
function tilesFor(upward: boolean): string[] {
  const open = upward ? '.'.repeat(COLUMNS) : '.'.repeat(COLUMNS - CLEARANCE) + '~'.repeat(CLEARANCE);
  return Array.from({ length: ROWS }, (_, row) => (row < (upward ? CLEARANCE : 1) ? '~'.repeat(COLUMNS) : open));
}

/** Each power-up and its beat. Those that mend come in the rests. */
function supplies(index: number, random: Random): [Gift, number][] {
  const [first, second] = random.shuffle<Gift>(['spread', 'homing']) as [Gift, Gift];
  return [
    ['gun', 0.6],
    [first, 3],
    ['shield', 5.4],
    [index === 0 ? 'gun' : random.pick([first, second]), 7],
    ['bomb', 9.4],
    [second, 11],
    ['heart', 14.9],
  ];
}

export function layOut(plan: Plan, index: number, total: number, random: Random): Level {
  const upward = plan.form === 'upward';
  const level: Level = {
    id: `level-${index + 1}`,
    name: '',
    idea: chooseIdea(plan, index, total),
    light: [...(LIGHTS[index > 0 && index === total - 1 ? 2 : index % 2] ?? ['day', 'day'])],
    tiles: tilesFor(upward),
    actors: [
      { id: 'hero', cast: 'hero', ...(upward ? { x: 240, y: 226 } : { x: 72, y: 146 }) },
      { id: 'sortie', cast: 'sortie', x: 1, y: 1 },
    ],
    hints: [],
  };
  const side = (): number => random.pick([-1, 1]);
  for (const [gift, beat] of supplies(index, random)) {
    const lane = side() * random.pick([0.35, 0.55, 0.75]);
    addWave(level, { member: boostId(gift), count: 1, atSeconds: secondsOf(beat), manner: 'weaver', lane });
  }
  for (const beat of [3.3, 11.3]) {
    const formation = random.pick(['ribbon', 'slant'] as const);
    addWave(level, { member: boostId('score'), count: 5, atSeconds: secondsOf(beat), formation, lane: side() * 0.5 });
  }
  // At the edge, in the thick of a fight.
  addWave(level, { member: 'medal', count: 1, atSeconds: secondsOf(random.pick([6.3, 10.3, 13.3])), lane: side() });
  return level;
}
