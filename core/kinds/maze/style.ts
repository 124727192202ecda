import { Temperament } from '../../schema/catalogue/maze.ts';
import type { ActionBrief } from '../action/brief.ts';
import type { ActionStyle } from '../action/style.ts';
import { freeWish, withFewExtras } from '../arcade/suggest.ts';
import { GRID_STYLE } from '../grid/cast.ts';
import { check, mend } from '../grid/check.ts';
import { gridEasel } from '../grid/easel.ts';
import { fixtures, hero, member } from './cast.ts';
import { finish } from './finish.ts';
import { isQuest, layOut } from './layout.ts';
import { sprites } from './sprites.ts';
import { stock, usualCount } from './stock.ts';
import { TEXTS } from './texts.ts';

function suggest(brief: ActionBrief): ActionBrief {
  return {
    ...withFewExtras(brief),
    enemies: brief.enemies ?? freeWish(brief, 'ghost'),
    // Keys are for opening the way out.
    without: [...(brief.without ?? []), 'key'],
  };
}

export const MAZE_STYLE: ActionStyle = {
  ...GRID_STYLE,
  texts: TEXTS,
  pictures: [
    'maze-crumb',
    'hero-halo',
    'lurking-hole',
    'look-here',
    ...Temperament.options.map((temperament) => `${temperament}-badge`),
  ],
  sprites,
  goals: ['clear', 'collect', 'rescue', 'exit'],
  levels: { usual: 4, most: 12 },
  suggest,
  hero,
  member,
  fixtures,
  layOut,
  usualCount,
  stock,
  finish,
  easel: gridEasel(fixtures, (game) => `energizer wormhole maze-gate switch${isQuest(game) ? ' key' : ''}`),
  check,
  mend,
};
