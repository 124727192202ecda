import { type ChosenComponents, castMember, fixture } from '../../assemble/cast.ts';
import { makersClaim } from '../../edit/claims.ts';
import type { Edit } from '../../schema/edit.ts';
import type { CastMember, Game, Level } from '../../schema/game.ts';
import { HERO_SHOT } from '../action/cast.ts';
import type { ActionStyle, Plan } from '../action/style.ts';
import type { Problem } from '../kind.ts';
import { checkPlayfield } from '../playfield/check.ts';
import { boardParts, PLAYFIELD } from '../playfield/grounds.ts';
import { peersOf, STOWAGE, shareByTurn, stow } from '../playfield/stowage.ts';
import { PLAYFIELD_PICTURES, PLAYFIELD_STYLE, playfieldMember } from '../playfield/style.ts';
import { finish } from './finish.ts';
import { layOut } from './layout.ts';
import { countBricks } from './mosaic.ts';
import { noteNamed } from './subjects.ts';
import { BREAKOUT_TEXTS } from './texts.ts';

const PICTURES = `brick-short brick-medium brick-long brick-chip racket-end racket-middle racket-bolt rally-fire key
  perk-split perk-laser perk-wide perk-slow perk-fire perk-shield perk-magnet`;
/** By difficulty. */
const BALL_SPEEDS = [120, 150, 175, 200, 225];
const PADDLE_TILES = [4.5, 3.5, 3, 2.75, 2.5];
const PESTER_TICKS = [900, 560, 400, 320, 260];

function gun(difficulty: number, haste = 1): ChosenComponents {
  return { pester: { everyTicks: (PESTER_TICKS[difficulty - 1] ?? 400) / haste, speed: 30 + difficulty * 8 } };
}

function usualCount(plan: Plan, index: number, member: CastMember): number {
  const peers = Math.max(1, peersOf(plan, member).length);
  if (member.role === 'pickup') return Math.ceil(12 / peers);
  if (member.role === 'hazard') return Math.ceil((2 + plan.difficulty + Math.min(index, 2)) / peers);
  const crowd = (plan.goal === 'defeat' ? 4 : 2) + Math.min(index, 2);
  return shareByTurn(plan, index, member, plan.form === 'pong' ? 1 : crowd);
}

function check(game: Game, level: Level): Problem[] {
  const problems = checkPlayfield(game, level, ['brickWall', 'brickwork', 'rally', 'brickGifts'], ['racket', 'perks']);
  const { brickWall, rivalry } = boardParts(level);
  if (problems.length > 0 || rivalry || countBricks(brickWall?.rows ?? '') > 0) return problems;
  return [{ code: 'empty-board', hint: 'Lay some bricks that can be broken.' }];
}

function mend(game: Game): Edit[][] {
  const gentler: Edit[] = [
    { op: 'scale', cast: HERO_SHOT, component: 'ball', parameter: 'speed', factor: 0.85 },
    { op: 'scale', cast: 'hero', component: 'racket', parameter: 'widthTiles', factor: 1.2 },
  ];
  return gentler.filter((edit) => !makersClaim(game, edit)).map((edit) => [edit]);
}

export const BREAKOUT_STYLE: ActionStyle = {
  ...PLAYFIELD_STYLE,
  texts: BREAKOUT_TEXTS,
  pictures: [...PLAYFIELD_PICTURES, ...PICTURES.split(/\s+/)],
  forms: ['bricks', 'pong'],
  levels: { usual: 5, most: 12 },
  abilities: { shoot: { zapper: {} }, shield: { shield: { rechargeTicks: 1800 } } },
  attacks: [],
  shotIsBall: true,
  usualAbilities: () => [],
  tailor: noteNamed,
  hero: (wish, difficulty) =>
    castMember('hero', 'hero', 'actor', wish, {
      racket: { widthTiles: PADDLE_TILES[difficulty - 1] },
      perks: { lastTicks: 660 - difficulty * 60 },
    }),
  member: (role, id, wish, difficulty) =>
    playfieldMember(role, id, wish, difficulty, {
      enemy: gun(difficulty),
      boss: {
        health: { points: 3 + difficulty, graceTicks: 30, score: 2000 },
        intruder: { speed: 24 + difficulty * 6 },
        ...gun(difficulty, 2),
      },
    }),
  fixtures: (difficulty) => [
    fixture(
      PLAYFIELD,
      1,
      1,
      {
        brickwork: {},
        rally: {},
        brickGifts: { everyBricks: 5 + difficulty },
        intrusion: {},
        chain: { holdTicks: 150, linksPerStep: 6, most: 4 },
      },
      'signpost',
    ),
    STOWAGE,
    fixture(
      HERO_SHOT,
      8,
      8,
      { ball: { speed: BALL_SPEEDS[difficulty - 1], gainPercent: 15 + difficulty * 3 } },
      'rally-ball',
    ),
    fixture('enemy-shot', 4, 4, {}, 'flak-shot'),
  ],
  gun,
  layOut,
  usualCount,
  stock({ levels }, index, { id }, count) {
    if (levels[index]) stow(levels[index], id, count);
  },
  finish,
  check,
  mend,
};
