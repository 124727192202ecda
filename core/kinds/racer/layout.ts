import { TILE } from '../../../assets-gen/look.ts';
import type { Random } from '../../../assets-gen/random.ts';
import type { RoadEffect, Surface } from '../../schema/catalogue/racer.ts';
import type { Actor, Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { lightOf } from '../arcade/levels.ts';
import { chooseIdea, type Idea, ideaOf } from './ideas.ts';
import { landBeside } from './land.ts';
import { LANES, LAP, ROWS, roadOf, START_LINE, spotOn } from './road.ts';

const MIDDLE = (ROWS * TILE) / 2;
/** The road's middle stays this near the map's, so that the view stays on the map. */
const MOST_SWING = 104;
/** By difficulty, pixels across for each pixel along, over a whole bend. Its steepest part has half as much again. */
const SLOPES = [0.2, 0.27, 0.29, 0.31, 0.33];
const BRIDGE_TILES = 5;

export function layOut(plan: Plan, index: number, total: number, random: Random): Level {
  const name = chooseIdea(plan, index, total);
  const idea = ideaOf(name);
  const bends = bendsOf(plan, idea, random.fork('bends'));
  const road = roadOf({ actors: bends });
  const line = spotOn(road, START_LINE, 0);
  return {
    id: `level-${index + 1}`,
    name: '',
    idea: name,
    light: lightOf(index, total),
    tiles: landBeside(road, random.fork('land')),
    actors: [
      { id: 'hero', cast: 'hero', ...line },
      { id: 'race', cast: 'race', ...line },
      ...bends,
      ...features(idea, bends, random.fork('features')),
    ],
    hints: [],
  };
}

/** The road is straight as far as the line, and then swings from side to side until it is back where it began. */
function bendsOf({ difficulty, look }: Plan, idea: Idea, random: Random): Actor[] {
  const spacing = LAP / idea.bends;
  const first = Math.ceil(START_LINE / spacing);
  const step = spacing * (SLOPES[difficulty - 1] ?? 0.3) * idea.swing;
  const stretches = Array.from({ length: idea.bends - first - 2 }, (_, index) => index + first + 1);
  // Every third stretch at most, so that one bridge has widened again before the next narrows.
  const bridges = random.shuffle(stretches.filter((index) => (index - first) % 3 === 2)).slice(0, idea.bridges);
  const icy = look.season === 'winter' ? Math.max(2, idea.ice) : 0;
  const ice = random.shuffle(stretches.filter((index) => !bridges.includes(index))).slice(0, icy);
  let [offset, way] = [0, random.pick([-1, 1])];
  return Array.from({ length: idea.bends }, (_, index): Actor => {
    if (index > first && !bridges.includes(index - 1)) {
      const room = Math.min(MOST_SWING, (idea.bends - index) * step);
      if (Math.abs(offset + way * step * 0.7) > room || random.chance(0.6)) way = -way;
      offset = Math.max(-room, Math.min(room, offset + way * step * random.between(0.7, 1)));
    }
    const isNarrow = bridges.includes(index) || bridges.includes(index - 1);
    const surface: Surface = bridges.includes(index) ? 'bridge' : ice.includes(index) ? 'ice' : 'road';
    const roadTiles = isNarrow ? BRIDGE_TILES : idea.roadTiles;
    return {
      id: `bend-${index + 1}`,
      cast: 'road-bend',
      x: index * spacing,
      y: Math.round(MIDDLE + offset),
      components: { bend: { roadTiles, vergeTiles: isNarrow ? 0 : 1.25, surface } },
    };
  });
}

/** Spread evenly round the lap, a boost first so that the first reward comes soon. */
function features({ boosts, ramps, oil }: Idea, bends: Actor[], random: Random): Actor[] {
  const road = roadOf({ actors: bends });
  const some = (effect: RoadEffect, count: number): RoadEffect[] => Array.from({ length: count }, () => effect);
  const gifts: RoadEffect[] = ['heart', random.pick(['shield', 'magnet'] as const)];
  const effects: RoadEffect[] = [
    'boost',
    ...random.shuffle([...some('boost', boosts - 1), ...some('ramp', ramps), ...some('oil', oil), ...gifts]),
  ];
  const from = START_LINE + 420;
  return effects.map((effect, index) => ({
    id: `${effect}-${index + 1}`,
    cast: `road-${effect}`,
    ...spotOn(road, from + ((LAP + 200 - from) * index) / effects.length, random.pick(LANES) * 0.9),
  }));
}
