import { TILE } from '../../../assets-gen/look.ts';
import type { Random } from '../../../assets-gen/random.ts';
import type { Actor, Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { BOARD, MIDDLE } from '../grid/board.ts';
import { ideaOf, levelOf, refereeAt } from '../grid/ideas.ts';
import { actorAt, actorsAt } from '../grid/seats.ts';
import { carve } from './carve.ts';

/** Darkness thins out towards its ends, so it reaches this far beyond each side. */
const DARK_MARGIN = 112;

export function isQuest({ goal }: Pick<Plan, 'goal'>): boolean {
  return goal === 'exit' || goal === 'rescue';
}

function darkness(): Actor {
  const box = { width: BOARD.width * TILE + DARK_MARGIN * 2, height: BOARD.height * TILE };
  return { id: 'darkness', cast: 'darkness', x: (BOARD.width * TILE) / 2, y: box.height, box };
}

export function layOut(plan: Plan, index: number, total: number, random: Random): Level {
  // Small children should not be left in the dark, nor anyone for a whole game.
  const dark = plan.difficulty > 1 && total > 1 ? (['darkness'] as const) : [];
  const idea = ideaOf(plan, index, total, ['tunnels', 'gates', 'wormholes', ...dark]);
  const isWinding = isQuest(plan);
  const isGrand = idea === 'finale' || total === 1 || (isWinding && index > 0);
  const isWide = isGrand || idea === 'tunnels' || idea === 'gates';
  const { sketch, frame, start, gates } = carve(
    {
      across: isWide ? 13 : 11,
      down: isGrand || (index > 0 && (idea !== 'tunnels' || index > 3)) || isWinding ? 7 : 5,
      longestWall: (isWinding ? 11 : 5) + Math.floor(plan.difficulty / 2) * 2,
      longestCorridor: isWinding ? 9 : 5,
      isWinding,
      hasTunnels: idea === 'tunnels' || idea === 'finale',
      hasGates: idea === 'gates' || idea === 'finale',
    },
    random,
  );
  const holes = [
    { x: frame.left + 1, y: frame.top + 1 },
    { x: frame.right - 1, y: frame.bottom - 1 },
  ];
  return levelOf(index, idea, sketch.tiles(), [
    refereeAt('labyrinth', { x: MIDDLE.x, y: frame.top }, index),
    actorAt('hero', start),
    actorAt('treat', { x: MIDDLE.x, y: MIDDLE.y + 2 }),
    ...actorsAt('maze-gate', gates),
    ...(gates.length > 0 ? [actorAt('switch', { x: MIDDLE.x, y: frame.top + 1 })] : []),
    ...(idea === 'wormholes' ? actorsAt('wormhole', holes) : []),
    ...(idea === 'darkness' ? [darkness()] : []),
  ]);
}
