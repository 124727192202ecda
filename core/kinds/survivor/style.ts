import { wishOf } from '../../theme/cast.ts';
import type { ActionBrief } from '../action/brief.ts';
import { usualRules } from '../action/rules.ts';
import type { ActionStyle } from '../action/style.ts';
import { fixtures, gun, HORDE, hero, member } from './cast.ts';
import { check, mend } from './check.ts';
import { EASEL } from './easel.ts';
import { layOut } from './field.ts';
import { finish } from './finish.ts';
import { stock, usualCount } from './stock.ts';
import { SURVIVOR_TEXTS } from './texts.ts';

const ICONS = `magic-wand sword bomb sun lightning boomerang snowflake boxing-glove hourglass magnifying-glass cherry
  boot magnet heart potion book cake money-bag`;
const IN_THE_FIELD = `treasure-chest power-heart horde-blast horde-gem horde-moon horde-comet horde-wisp horde-inferno
  horde-shard horde-crown horde-puff horde-shadow horde-digits horde-arrow horde-skull`;

/** Hundreds lie about at once, so the usual pickup is a small one, whatever the place. */
function withGems(brief: ActionBrief): ActionBrief {
  const named = [brief.hero, brief.friend, brief.boss, brief.enemies, brief.hazards].flat();
  const isTaken = named.some((wish) => typeof wish === 'object' && wish.art.id === 'gem');
  if (brief.pickups || isTaken || brief.without?.includes('gem')) return brief;
  return { ...brief, pickups: [{ ...wishOf('gem', brief.language), art: { id: 'gem', build: 'tiny' } }] };
}

export const SURVIVOR_STYLE: ActionStyle = {
  scenery: 'overhead',
  texts: SURVIVOR_TEXTS,
  pictures: `${ICONS} ${IN_THE_FIELD}`.split(/\s+/),
  goals: ['survive', 'boss', 'defeat', 'collect', 'rescue', 'score'],
  forms: [],
  levels: { usual: 1, most: 5 },
  lives: 3,
  rules: usualRules('exit-reached'),
  bosses: 'last',
  abilities: {
    shoot: { autoGun: {} },
    sword: { autoBlade: {} },
    bomb: { autoBomb: {} },
    shield: { shield: { rechargeTicks: 900 } },
    dash: { dash: { restTicks: 90 } },
  },
  attacks: ['shoot', 'sword', 'bomb'],
  usualAbilities: (known) => {
    const weapons = known.filter((ability) => SURVIVOR_STYLE.attacks.includes(ability));
    return [
      ...(weapons.length > 0 ? weapons.slice(0, 1) : ['shoot' as const]),
      ...known.filter((one) => one === 'dash'),
    ];
  },
  suggest: withGems,
  tailor({ cast }, brief) {
    const onslaught = cast.find(({ id }) => id === HORDE)?.components.onslaught;
    if (onslaught && brief.seconds) onslaught.seconds = brief.seconds;
  },
  hero,
  member,
  fixtures,
  gun,
  layOut,
  usualCount,
  stock,
  finish,
  easel: EASEL,
  check,
  mend,
  guide: () => [],
};
