import type { Random } from '../../../assets-gen/random.ts';
import { type ChosenComponents, castMember, fixture } from '../../assemble/cast.ts';
import { bossOf, captive, hazard, pickup } from '../../assemble/roles.ts';
import type { CastMember } from '../../schema/game.ts';
import { Ability } from '../../schema/vocabulary.ts';
import type { CompleteBrief } from '../../theme/complete.ts';
import { boss, enemy } from './foes.ts';

export const HEARTS = [5, 4, 3, 3, 2];
export const HERO_GRACE_TICKS = 90;
const USUAL_ABILITIES: readonly Ability[] = ['double-jump', 'stomp'];

/** Each jumps as high and about as far, so the same levels suit them all. */
export const FEELS = {
  usual: { speed: 120, startTicks: 6, riseTicks: 23 },
  snappy: { speed: 142, startTicks: 3, riseTicks: 19 },
  floaty: { speed: 105, startTicks: 9, riseTicks: 31 },
  heavy: { speed: 150, startTicks: 13, riseTicks: 20 },
};

export const ABILITY_PARTS: Record<Ability, ChosenComponents> = {
  'double-jump': {},
  'wall-jump': { wallJump: {} },
  dash: { dash: { speed: 300, dashTicks: 15 } },
  glide: { glide: {} },
  stomp: { stomp: {} },
  sword: { sword: {} },
  shoot: { shoot: { shot: 'hero-shot', everyTicks: 16, speed: 260, rangeTiles: 10 } },
  shield: { shield: {} },
  bomb: { bomb: {} },
};

export function abilitiesOf({ abilities = {} }: CompleteBrief): Ability[] {
  return Ability.options.filter((ability) => abilities[ability] ?? USUAL_ABILITIES.includes(ability));
}

/** Ids are the role and the place in the brief's list, such as `enemy-1`, and stay when the picture is swapped. */
export function castOf(
  brief: CompleteBrief,
  abilities: readonly Ability[],
  difficulty: number,
  random: Random,
): CastMember[] {
  const chief = bossOf(brief);
  return [
    hero(brief, abilities, difficulty),
    ...brief.enemies.map((wish, index) => enemy(`enemy-${index + 1}`, wish, difficulty)),
    ...(chief ? [boss(chief, difficulty, random)] : []),
    ...brief.pickups.map((wish, index) => pickup(`pickup-${index + 1}`, wish)),
    ...brief.hazards.map((wish, index) => hazard(`hazard-${index + 1}`, wish)),
    ...(brief.friend ? [captive(brief.friend)] : []),
    ...fixtures(difficulty),
  ];
}

function hero(brief: CompleteBrief, abilities: readonly Ability[], difficulty: number): CastMember {
  const { speed, startTicks, riseTicks } = FEELS[brief.feel ?? 'usual'];
  const parts: ChosenComponents = {
    run: { speed, startTicks },
    jump: { riseTicks, airJumps: abilities.includes('double-jump') ? 1 : 0 },
    climb: {},
    paddle: {},
    body: {},
    powers: {},
    health: { points: HEARTS[difficulty - 1], graceTicks: HERO_GRACE_TICKS },
  };
  return castMember(
    'hero',
    'hero',
    'actor',
    brief.hero,
    Object.assign(parts, ...abilities.map((name) => ABILITY_PARTS[name])),
  );
}

export function fixtures(difficulty: number): CastMember[] {
  return [
    fixture('checkpoint', 16, 32, { checkpoint: {} }),
    fixture('exit', 12, 36, { exit: {} }),
    fixture('spring', 14, 8, { spring: {} }),
    fixture('lift', 48, 8, { shuttle: {}, platform: {} }),
    fixture('crumble', 16, 12, { platform: {}, crumble: { holdTicks: 56 - difficulty * 6 } }),
    fixture('medal', 20, 20, { collectible: { score: 500, prize: true } }),
    fixture('signpost', 16, 16),
    fixture('hero-shot', 8, 8),
    fixture('enemy-shot', 5, 5),
    fixture('key', 20, 20, { opener: { sort: 'key' } }, 'gate-key'),
    fixture('switch', 14, 8, { opener: { sort: 'switch' } }, 'floor-switch'),
    fixture('door', 16, 48, { gate: {} }, 'gate-tile'),
    fixture('bridge', 16, 16, { gate: { opensBy: 'switch', bridge: true } }, 'bridge-tile'),
    fixture('crate', 16, 48, { gate: { opensBy: 'breaking' }, health: { score: 20 } }, 'crate-tile'),
    fixture('lava', 16, 16, { surge: {} }, 'lava-tile'),
    fixture('boulder', 34, 38, { surge: {} }, 'rolling-boulder'),
    fixture('lamp', 8, 24, { lamp: {} }, 'lamp-post'),
    fixture('darkness', 16, 16, { darkness: {} }, 'lamp-post'),
    fixture('turret', 14, 22, { shoot: { everyTicks: 150, speed: 70 } }),
    fixture(
      'siege',
      16,
      16,
      { siege: { seconds: 12 + difficulty * 3, everyTicks: 80 - difficulty * 9 } },
      'siege-cloud',
    ),
    ...(['heart', 'star', 'magnet'] as const).map((power) => fixture(`power-${power}`, 18, 18, { powerUp: { power } })),
  ];
}
