import { findThing } from '../../../assets-gen/sprites/catalogue.ts';
import type { Motion } from '../../../assets-gen/sprites/types.ts';
import { type ChosenComponents, castMember, fixture } from '../../assemble/cast.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { CastMember } from '../../schema/game.ts';
import type { CompleteBrief } from '../../theme/complete.ts';

const HEARTS = [5, 3, 3, 3, 2];

/** Ids are the role and the place in the brief's list, such as `enemy-1`, and stay when the picture is swapped. */
export function castOf(brief: CompleteBrief, difficulty: number): CastMember[] {
  const { abilities = {}, friend } = brief;
  const hero = castMember('hero', 'hero', 'actor', brief.hero, {
    run: {},
    jump: { airJumps: abilities['double-jump'] === false ? 0 : 1 },
    body: {},
    health: { points: HEARTS[difficulty - 1], graceTicks: 90 },
    ...(abilities.stomp !== false && { stomp: {} }),
    ...(abilities.shoot && { shoot: { shot: 'hero-shot', everyTicks: 16, speed: 260, rangeTiles: 10 } }),
  });
  return [
    hero,
    ...brief.enemies.map((wish, index) =>
      castMember(`enemy-${index + 1}`, 'enemy', 'actor', wish, enemy(wish, difficulty)),
    ),
    ...brief.pickups.map((wish, index) =>
      castMember(`pickup-${index + 1}`, 'pickup', 'pickup', wish, { collectible: {} }),
    ),
    ...brief.hazards.map((wish, index) => hazard(`hazard-${index + 1}`, wish)),
    ...(friend ? [captive(friend)] : []),
    fixture('checkpoint', 16, 32, { checkpoint: {} }),
    fixture('exit', 12, 36, { exit: {} }),
    fixture('spring', 14, 8, { spring: {} }),
    fixture('lift', 48, 8, { shuttle: {}, platform: {} }),
    fixture('crumble', 16, 12, { platform: {}, crumble: { holdTicks: 56 - difficulty * 6 } }),
    fixture('medal', 20, 20, { collectible: { score: 500, prize: true } }),
    fixture('signpost', 16, 16),
    fixture('cage', 30, 32),
    fixture('hero-shot', 8, 8),
    fixture('enemy-shot', 5, 5),
  ];
}

function motionOf({ art }: Wish): Motion {
  return art.outfit ? 'walk' : (findThing(art.id)?.motion ?? 'still');
}

/** An enemy gets about as the thing itself would. */
function enemy(wish: Wish, difficulty: number): ChosenComponents {
  const speed = 20 + difficulty * 6;
  const giant = wish.art.build === 'giant';
  const common = { harm: {}, health: { points: giant ? 2 : 1, score: giant ? 200 : 100 } };
  switch (motionOf(wish)) {
    case 'flap':
    case 'float':
    case 'swim':
      return { ...common, fly: { speed } };
    case 'hop':
      return { ...common, hop: { speed: speed + 16, restTicks: 65 - difficulty * 8 } };
    case 'rooted':
      return {
        ...common,
        ...(difficulty > 1 && { shoot: { shot: 'enemy-shot', everyTicks: 220 - difficulty * 20, speed: 70 } }),
      };
    case 'roll':
      return { ...common, patrol: { speed: speed + 14, rangeTiles: 5 } };
    case 'slither':
      return { ...common, patrol: { speed: speed - 8 } };
    default:
      return { ...common, patrol: { speed } };
  }
}

/** However it is drawn, a hazard must fit under a jump and inside its tile. */
function hazard(id: string, wish: Wish): CastMember {
  const member = castMember(id, 'hazard', 'prop', wish, { harm: {} });
  return { ...member, box: { width: Math.min(member.box.width, 10), height: Math.min(member.box.height, 12) } };
}

/** A living friend is caged; a thing to be fetched just waits. */
function captive(wish: Wish): CastMember {
  if (motionOf(wish) === 'still') return castMember('friend', 'friend', 'prop', wish, { exit: {} });
  return castMember('friend', 'friend', 'actor', wish, { exit: {}, captive: {} });
}
