import { castMember, fixture } from '../../assemble/cast.ts';
import type { ActionStyle } from '../action/style.ts';

export const TOPDOWN_STYLE: ActionStyle = {
  scenery: 'overhead',
  goals: ['exit'],
  forms: [],
  levels: { usual: 1, most: 12 },
  lives: 3,
  rules: [{ when: 'exit-reached', every: 1, action: 'win-level' }],
  bosses: 'last',
  abilities: { shoot: { shoot: { shot: 'hero-shot', everyTicks: 16, speed: 260 } } },
  attacks: ['shoot'],
  usualAbilities: () => ['shoot'],
  hero: (wish) => castMember('hero', 'hero', 'actor', wish, { steer: {}, health: { points: 3, graceTicks: 90 } }),
  member: (role, id, wish) => castMember(id, role, role === 'pickup' ? 'pickup' : 'actor', wish, {}),
  fixtures: () => [fixture('hero-shot', 8, 8), fixture('enemy-shot', 5, 5)],
  gun: () => ({ shoot: {} }),
  layOut: (_plan, index) => ({
    id: `level-${index + 1}`,
    name: '',
    idea: 'plain',
    light: ['day', 'day'],
    tiles: Array.from({ length: 17 }, () => '.'.repeat(30)),
    actors: [{ id: 'hero', cast: 'hero', x: 240, y: 140 }],
    hints: [],
  }),
  usualCount: () => 0,
  stock: () => {},
  finish: () => {},
  check: () => [],
  mend: () => [],
  guide: () => [],
};
