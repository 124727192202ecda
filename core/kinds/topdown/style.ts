import type { ActionBrief } from '../action/brief.ts';
import { HERO_SHOT } from '../action/cast.ts';
import { usualRules } from '../action/rules.ts';
import type { ActionStyle } from '../action/style.ts';
import { fixtures, gun, hero, member } from './cast.ts';
import { check, mend } from './check.ts';
import { EASEL } from './easel.ts';
import { finish } from './finish.ts';
import { layOut } from './lay-out.ts';
import { stock, usualCount } from './stock.ts';
import { TOPDOWN_TEXTS } from './texts.ts';

function suggest(brief: ActionBrief): ActionBrief {
  // Keys to be gathered would be taken for those that open doors.
  const keyless = { ...brief, without: [...(brief.without ?? []), 'key'] };
  if (brief.form !== 'arena') return keyless;
  const isBrawl = !brief.friend && !brief.boss && brief.enemies?.length !== 0;
  return { ...keyless, levels: brief.levels ?? 1, goal: brief.goal ?? (isBrawl ? 'defeat' : undefined) };
}

export const TOPDOWN_STYLE: ActionStyle = {
  scenery: 'overhead',
  texts: TOPDOWN_TEXTS,
  pictures: ['foe-shield', 'falling-rock', 'lit-rune', 'dark-rune', 'burrow-mound', 'arrival-mark', 'hazard-mark'],
  goals: ['exit', 'collect', 'defeat', 'boss', 'rescue', 'score', 'survive'],
  forms: ['rooms', 'arena'],
  levels: { usual: 3, most: 12 },
  lives: 3,
  rules: usualRules('exit-reached'),
  bosses: 'each',
  ownIdeas: ['keys', 'water', 'switches', 'darkness'],
  abilities: {
    shoot: { shoot: { shot: HERO_SHOT, everyTicks: 18, speed: 260, rangeTiles: 9 } },
    sword: { sword: { reachTiles: 2.25, everyTicks: 22, damage: 2 } },
    dash: { dash: { speed: 270, dashTicks: 11, restTicks: 30 } },
    shield: { shield: { rechargeTicks: 600 } },
    bomb: { bomb: { blastTiles: 2.5, fuseTicks: 45, damage: 4, restTicks: 150 } },
  },
  attacks: ['shoot', 'sword'],
  canBePeaceful: true,
  usualAbilities: (known) => [known.find((ability) => ability === 'sword' || ability === 'shoot') ?? 'shoot', 'dash'],
  suggest,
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
