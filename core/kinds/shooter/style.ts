import { usualRules } from '../action/rules.ts';
import type { ActionStyle } from '../action/style.ts';
import { fixtures, gun, hero, member } from './cast.ts';
import { check } from './check.ts';
import { finish } from './finish.ts';
import { layOut } from './layout.ts';
import { stock, usualCount } from './stock.ts';
import { suggest } from './suggest.ts';
import { SHOOTER_TEXTS } from './texts.ts';

const PICTURES = `blaster-bolt seeker-spark hit-dot muzzle-glow blast-cloud ride-cloud ride-saucer ride-bubble
  large-ride-cloud large-ride-saucer`;

export const SHOOTER_STYLE: ActionStyle = {
  scenery: 'flight',
  texts: SHOOTER_TEXTS,
  pictures: PICTURES.split(/\s+/),
  goals: ['boss', 'defeat', 'collect', 'rescue', 'exit', 'score', 'survive'],
  forms: ['sideways', 'upward'],
  levels: { usual: 3, most: 12 },
  lives: 3,
  rules: [...usualRules('exit-reached'), { when: 'collected', every: 25, action: 'gain-heart' }],
  bosses: 'each',
  abilities: {
    shoot: { blaster: {} },
    bomb: { nova: {} },
    shield: { shield: { rechargeTicks: 3600 } },
    dash: { dash: { speed: 340, dashTicks: 12, restTicks: 50 } },
  },
  attacks: ['shoot'],
  usualAbilities: (known) => ['shoot', 'bomb', 'shield', ...known.filter((ability) => ability === 'dash')],
  suggest,
  hero,
  member,
  fixtures,
  gun,
  layOut,
  usualCount,
  stock,
  finish,
  check,
  // Nothing stands in the way in an open sky, and its bot needs no map.
  mend: () => [],
  guide: () => [],
};
