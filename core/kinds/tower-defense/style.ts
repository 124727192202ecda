import { usualRules } from '../action/rules.ts';
import type { ActionStyle } from '../action/style.ts';
import { ARMOURY } from './armoury.ts';
import { fixtures, hero, KEEP, member } from './cast.ts';
import { check, mend } from './check.ts';
import { EASEL } from './easel.ts';
import { finish, remarks } from './finish.ts';
import { layOut } from './layout.ts';
import { stock, usualCount } from './stock.ts';
import { suggest } from './suggest.ts';
import { TOWER_DEFENSE_TEXTS } from './texts.ts';

const OWN_PICTURES = 'base badge button coin wings pellet bolt shell blast plot kerb';

export const TOWER_DEFENSE_STYLE: ActionStyle = {
  scenery: 'overhead',
  texts: TOWER_DEFENSE_TEXTS,
  pictures: [...OWN_PICTURES.split(' ').map((name) => `defence-${name}`), 'ride-cloud', 'horde-puff', 'flag'],
  goals: ['defend'],
  forms: [],
  levels: { usual: 3, most: 12 },
  lives: 3,
  rules: usualRules('goal-reached'),
  bosses: 'last',
  armoury: ARMOURY,
  abilities: {},
  attacks: [],
  usualAbilities: () => [],
  suggest,
  tailor({ cast }, { waves }) {
    const defence = cast.find(({ id }) => id === KEEP)?.components.defence;
    if (defence && waves) defence.waves = waves;
  },
  remarks,
  hero,
  member,
  fixtures,
  layOut,
  usualCount,
  stock,
  finish,
  easel: EASEL,
  check,
  mend,
  guide: () => [],
};
