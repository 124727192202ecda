import type { ActionBrief } from '../action/brief.ts';
import { usualRules } from '../action/rules.ts';
import type { ActionStyle } from '../action/style.ts';
import { freeWishes } from '../arcade/suggest.ts';
import { fixtures, hero, member, tailor } from './cast.ts';
import { check } from './check.ts';
import { finish } from './finish.ts';
import { layOut } from './layout.ts';
import { stock, usualCount } from './stock.ts';
import { CATCH_TEXTS } from './texts.ts';

const PICTURES = `perk-wide perk-magnet perk-double perk-slow perk-shield catch-shadow catch-danger ride-cloud
  large-ride-cloud`;

/** Unasked, one plain thing is to be dodged, since the theme's own hazards belong on the ground. */
function suggest(brief: ActionBrief): ActionBrief {
  const usual = [brief.place === 'space' ? 'asteroid' : 'bomb', 'rock'].filter((id) => id !== brief.holder?.art.id);
  const isSaid = brief.enemies?.length || brief.boss;
  return {
    ...brief,
    boss: brief.boss ?? brief.goal === 'boss',
    enemies: brief.enemies ?? [],
    hazards: brief.hazards ?? (isSaid ? [] : freeWishes(brief, usual)),
    pickups: brief.pickups ?? (brief.goal === 'survive' ? [] : undefined),
    // A friend is caged only when the maker asks for a rescue.
    goal: brief.goal ?? (brief.pickups?.length === 0 ? 'survive' : 'collect'),
  };
}

export const CATCH_STYLE: ActionStyle = {
  scenery: 'side',
  texts: CATCH_TEXTS,
  pictures: PICTURES.split(/\s+/),
  goals: ['collect', 'survive', 'boss', 'rescue', 'score', 'exit'],
  forms: [],
  levels: { usual: 3, most: 12 },
  lives: 3,
  rules: usualRules('exit-reached'),
  bosses: 'last',
  abilities: {
    dash: { dash: { speed: 400, dashTicks: 12, restTicks: 30 } },
    shield: { shield: { rechargeTicks: 1200 } },
  },
  attacks: [],
  canBePeaceful: true,
  usualAbilities: (known) => known.filter((ability) => ability === 'dash'),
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
  // Nothing stands in the way, and its bot needs no map.
  mend: () => [],
  guide: () => [],
};
