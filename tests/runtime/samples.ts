import { assemble } from '../../core/assemble/assemble.ts';
import { Brief, KindName } from '../../core/schema/brief.ts';
import { BREAKOUT_SAMPLE } from './sample-breakout.ts';
import { BUBBLE_SAMPLE } from './sample-bubble.ts';
import { CATCH_SAMPLE } from './sample-catch.ts';
import { MAZE_SAMPLE } from './sample-maze.ts';
import { RACER_SAMPLE } from './sample-racer.ts';
import { RUNNER_SAMPLE } from './sample-runner.ts';
import { SHOOTER_SAMPLE } from './sample-shooter.ts';
import { SNAKE_SAMPLE } from './sample-snake.ts';
import { SURVIVOR_SAMPLE } from './sample-survivor.ts';
import { TOPDOWN_SAMPLE } from './sample-topdown.ts';
import { TOWER_DEFENSE_SAMPLE } from './sample-tower-defense.ts';
import { wish } from './wish.ts';

const BRIEFS = {
  platformer: {
    place: 'forest',
    levels: 3,
    hero: wish('fox'),
    pickups: [wish('apple')],
    enemies: ['bat', 'frog', 'snail', 'ghost'].map(wish),
    boss: wish('dragon'),
    abilities: { dash: true, sword: true },
    ideas: { water: true, keys: true, ladders: true, chase: true },
  },
  farm: {
    levels: 2,
    coins: 250,
    hero: wish('cat'),
    enemies: ['crow', 'fox'].map(wish),
    abilities: { sword: true },
  },
  shooter: SHOOTER_SAMPLE,
  topdown: TOPDOWN_SAMPLE,
  survivor: SURVIVOR_SAMPLE,
  'tower-defense': TOWER_DEFENSE_SAMPLE,
  bubble: BUBBLE_SAMPLE,
  runner: RUNNER_SAMPLE,
  catch: CATCH_SAMPLE,
  maze: MAZE_SAMPLE,
  snake: SNAKE_SAMPLE,
  racer: RACER_SAMPLE,
  breakout: BREAKOUT_SAMPLE,
};

/** One game of each kind, using many of its features. A kind with no brief here fails every suite that runs over them. */
export const EVERY_KIND = KindName.options.map((kind) => ({
  kind,
  lasts: kind === 'farm',
  game: assemble(Brief.parse({ kind, language: 'en', ...BRIEFS[kind] }), 7).game,
}));
