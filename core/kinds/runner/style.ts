import type { ActionBrief } from '../action/brief.ts';
import type { ActionStyle } from '../action/style.ts';
import { flies } from '../arcade/sideways.ts';
import { freeWishes } from '../arcade/suggest.ts';
import { fixtures, hero, member } from './cast.ts';
import { check, mend } from './check.ts';
import { finish } from './finish.ts';
import { guide } from './guide.ts';
import { layOut } from './layout.ts';
import { stock, usualCount } from './stock.ts';
import { RUNNER_TEXTS } from './texts.ts';

/** Whoever flies, flaps. Obstacles that the maker named are not crowded out by the theme's. */
function suggest(brief: ActionBrief): ActionBrief {
  const form = brief.form ?? (brief.hero && flies(brief.hero) ? 'flap' : 'run');
  const [bird] = form === 'flap' ? freeWishes(brief, ['bird']) : [];
  const namesObstacles = Boolean(brief.enemies?.length || brief.hazards?.length);
  return {
    ...brief,
    form,
    hero: brief.hero ?? bird,
    boss: brief.boss ?? false,
    enemies: brief.enemies ?? (namesObstacles ? [] : undefined),
    hazards: brief.hazards ?? (namesObstacles || form === 'flap' ? [] : undefined),
    abilities: { ...(form === 'run' && { 'double-jump': true }), ...brief.abilities },
  };
}

export const RUNNER_STYLE: ActionStyle = {
  scenery: 'side',
  texts: RUNNER_TEXTS,
  pictures: ['perk-shield', 'perk-magnet', 'perk-double', 'perk-slow', 'tied-balloon', 'strap-wings'],
  goals: ['exit', 'collect', 'rescue', 'score', 'survive'],
  forms: ['run', 'flap'],
  levels: { usual: 3, most: 12 },
  lives: 3,
  rules: [
    { when: 'goal-reached', every: 1, action: 'win-level' },
    { when: 'hero-fell', every: 1, action: 'lose-heart' },
    { when: 'hero-defeated', every: 1, action: 'lose-life' },
  ],
  bosses: 'last',
  abilities: {
    'double-jump': {},
    glide: { glide: {} },
    stomp: { stomp: {} },
    shield: { shield: { rechargeTicks: 1200 } },
    sword: { sword: { reachTiles: 2.5 } },
    shoot: { shoot: { shot: 'hero-shot', everyTicks: 20, speed: 400, rangeTiles: 14 } },
  },
  attacks: [],
  canBePeaceful: true,
  usualAbilities: (known) => known.filter((ability) => ability === 'sword' || ability === 'shoot'),
  suggest,
  hero,
  member,
  fixtures,
  layOut,
  usualCount,
  stock,
  finish,
  check,
  mend,
  guide,
};
