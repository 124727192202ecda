import { castMember, fixture } from '../../assemble/cast.ts';
import { makersClaim } from '../../edit/claims.ts';
import type { Edit } from '../../schema/edit.ts';
import type { Game, Level } from '../../schema/game.ts';
import type { ActionStyle } from '../action/style.ts';
import type { Problem } from '../kind.ts';
import { checkPlayfield } from '../playfield/check.ts';
import { PLAYFIELD } from '../playfield/grounds.ts';
import { STOWAGE } from '../playfield/stowage.ts';
import { PLAYFIELD_PICTURES, PLAYFIELD_STYLE, playfieldMember } from '../playfield/style.ts';
import { finish } from './finish.ts';
import { colourOf, hexesOf } from './hexes.ts';
import { layOut } from './layout.ts';
import { stock, usualCount } from './stock.ts';
import { BUBBLE_TEXTS } from './texts.ts';

const PICTURES = 'ball shell special splash prison barrel carriage'.split(' ').map((part) => `bubble-${part}`);
/** By difficulty. */
const SHOTS_PER_DROP = [20, 13, 11, 9, 9];
const COLOUR_COUNTS = [3, 4, 5, 5, 6];
const GUIDE_TILES = [60, 40, 16, 10, 7];
const LUCK = [95, 80, 65, 55, 45];

function check(game: Game, level: Level): Problem[] {
  const problems = checkPlayfield(game, level, ['bubbleBoard', 'ceiling'], ['launcher', 'loader']);
  if (problems.length > 0 || hexesOf(level).some((hex) => hex.row === 0 && colourOf(hex))) return problems;
  return [{ code: 'empty-board', hint: 'Hang some bubbles from the ceiling.' }];
}

/** Nothing is in the way here but time. */
function mend(game: Game): Edit[][] {
  const later: Edit = { op: 'scale', cast: PLAYFIELD, component: 'ceiling', parameter: 'shotsPerDrop', factor: 1.3 };
  return makersClaim(game, later) ? [] : [[later]];
}

export const BUBBLE_STYLE: ActionStyle = {
  ...PLAYFIELD_STYLE,
  texts: BUBBLE_TEXTS,
  pictures: [...PLAYFIELD_PICTURES, ...PICTURES],
  forms: [],
  levels: { usual: 5, most: 12 },
  abilities: { shoot: { loader: {} }, bomb: { bombBubbles: {} }, shield: { shield: { rechargeTicks: 3600 } } },
  attacks: ['shoot'],
  usualAbilities: () => ['shoot'],
  hero: (wish, difficulty) =>
    castMember('hero', 'hero', 'actor', wish, {
      launcher: { guideTiles: GUIDE_TILES[difficulty - 1], luckPercent: LUCK[difficulty - 1] },
    }),
  member: (role, id, wish, difficulty) =>
    playfieldMember(role, id, wish, difficulty, {
      enemy: {},
      boss: {
        health: { points: 70 + difficulty * 10, score: 2000 },
        meddler: { everyShots: 8 - difficulty, bubbles: difficulty > 1 ? 3 : 2 },
      },
    }),
  fixtures: (difficulty) => [
    fixture(
      PLAYFIELD,
      1,
      1,
      {
        ceiling: { shotsPerDrop: SHOTS_PER_DROP[difficulty - 1] },
        bubbleMix: { colours: COLOUR_COUNTS[difficulty - 1] },
        intrusion: {},
        chain: { holdTicks: 900, linksPerStep: 2, most: 4 },
      },
      'signpost',
    ),
    STOWAGE,
  ],
  layOut,
  usualCount,
  stock,
  finish,
  check,
  mend,
};
