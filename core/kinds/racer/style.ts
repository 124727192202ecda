import { usualRules } from '../action/rules.ts';
import type { ActionStyle } from '../action/style.ts';
import { fixtures, hero, member } from './cast.ts';
import { check, mend } from './check.ts';
import { sprites } from './crafts.ts';
import { finish } from './finish.ts';
import { layOut } from './layout.ts';
import { stock, usualCount } from './stock.ts';
import { suggest, tailor } from './suggest.ts';
import { RACER_TEXTS } from './texts.ts';

const PICTURES = `race-rider race-flame race-stand race-banner race-lights race-pointer race-ring road-chevron
  perk-shield perk-magnet`;

export const RACER_STYLE: ActionStyle = {
  scenery: 'road',
  texts: RACER_TEXTS,
  pictures: PICTURES.split(/\s+/),
  sprites,
  goals: ['exit', 'defeat', 'boss', 'collect', 'rescue', 'score', 'survive'],
  forms: [],
  levels: { usual: 3, most: 12 },
  lives: 3,
  rules: [...usualRules('goal-reached'), { when: 'hero-fell', every: 1, action: 'lose-life' }],
  bosses: 'last',
  // A rival still races, and traffic is still traffic.
  keptInSwap: ['motorist', 'harm'],
  abilities: { dash: { nitro: {} }, shoot: { roadGun: {} }, shield: { shield: { rechargeTicks: 1200 } } },
  attacks: [],
  usualAbilities: () => ['dash'],
  suggest,
  tailor,
  hero,
  member,
  fixtures,
  layOut,
  usualCount,
  stock,
  finish,
  check,
  mend,
  // Its bot sees the road as it comes.
  guide: () => [],
};
