import { findThing } from '../../../assets-gen/sprites/catalogue.ts';
import { castMember, fixture } from '../../assemble/cast.ts';
import { motionOf } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Descent } from '../../schema/catalogue/catch.ts';
import type { CastMember } from '../../schema/game.ts';
import type { ActionBrief } from '../action/brief.ts';
import type { NamedRole, Plan } from '../action/style.ts';
import { boxedIn, enlarged, flies, waitingFriend } from '../arcade/sideways.ts';
import { tokenFixture } from '../arcade/tokens.ts';

const HEARTS = [5, 4, 3, 3, 3];
const FALL_SPEEDS = [62, 84, 100, 118, 136];
const EFFORTS = [28, 42, 52, 62, 72];
const ROOM_TILES = [2.5, 1.5, 1.1, 0.85, 0.65];
const LIGHT = /leaf|feather|snowflake|petal|blossom|flower|bubble|envelope|letter|paper|banknote|money/;
/** What things can be caught in. A hero who is one of these needs no basket. */
export const VESSELS: RegExp =
  /^(basket|bucket|bowl|box|plate|cup|jar|barrel|crate|frying-pan|cooking-pot|cauldron|umbrella|nest|wheelbarrow|shopping-cart|trash-can|laundry-basket|trampoline)$/;

export const TOKENS = ['wide', 'magnet', 'double', 'slow', 'shield', 'heart'] as const;

function fallSpeed(difficulty: number): number {
  return FALL_SPEEDS[difficulty - 1] ?? 84;
}

export function hero(wish: Wish, difficulty: number): CastMember {
  const parts = {
    run: { speed: 200, startTicks: 5 },
    body: {},
    catcher: { member: 'holder', widthTiles: difficulty === 1 ? 2.5 : 2 },
    perks: {},
    health: { points: HEARTS[difficulty - 1], graceTicks: 110 - difficulty * 10 },
  };
  return boxedIn(castMember('hero', 'hero', 'actor', wish, parts), 14, 40);
}

export function isVessel({ art }: Wish): boolean {
  return VESSELS.test(art.id) && !art.own;
}

function descentOf(wish: Wish): Descent {
  const isHeavy = findThing(wish.art.id)?.category === 'nature' && !LIGHT.test(wish.art.id);
  return LIGHT.test(wish.art.id) || (flies(wish) && !isHeavy) ? 'flutter' : 'plummet';
}

export function member(role: NamedRole, id: string, wish: Wish, difficulty: number): CastMember {
  const descent = descentOf(wish);
  const faller = { descent, speed: Math.round(fallSpeed(difficulty) * (descent === 'flutter' ? 0.8 : 1)) };
  switch (role) {
    case 'pickup':
      return castMember(id, role, 'pickup', wish, { faller, collectible: {} });
    case 'hazard':
      return boxedIn(castMember(id, role, 'prop', enlarged(wish), { faller, harm: {} }), 16, 16);
    case 'enemy': {
      const own =
        motionOf(wish) === 'still' || descent === 'flutter' ? faller : { ...faller, descent: 'aimed' as const };
      return boxedIn(castMember(id, role, 'actor', wish, { faller: own, harm: {} }), 16, 16);
    }
    case 'boss':
      return castMember(id, role, 'boss', wish, { dropper: { harmful: true } });
    case 'friend':
      return { ...waitingFriend(wish), components: {} };
  }
}

export function fixtures(difficulty: number): CastMember[] {
  const faller = { speed: fallSpeed(difficulty) };
  const downpour = { effortPercent: EFFORTS[difficulty - 1], roomTiles: ROOM_TILES[difficulty - 1] };
  return [
    fixture('downpour', 1, 1, { downpour, falling: {}, chain: { holdTicks: 900, linksPerStep: 6 } }, 'signpost'),
    fixture('shower', 1, 1, {}, 'warning-icon'),
    fixture('stand-in', 1, 1, {}, 'warning-icon'),
    fixture('holder', 32, 12, {}, 'catch-basket'),
    fixture('exit', 12, 36, { exit: {} }),
    fixture('twinkle', 12, 12, { faller, collectible: {} }, 'catch-twinkle'),
    fixture('pebble', 14, 14, { faller, harm: {} }, 'rock'),
    ...TOKENS.map(tokenFixture),
  ];
}

/** The usual basket is drawn to be carried, so it serves for a plain one that was named too. */
export function tailor({ cast }: Plan, { holder: wish }: ActionBrief): void {
  const holder = cast.find(({ id }) => id === 'holder');
  if (!holder || !wish) return;
  const isPlainBasket = wish.art.id === 'basket' && Object.keys(wish.art).length === 1;
  Object.assign(holder, { name: wish.name, ...(!isPlainBasket && { art: enlarged(wish).art }) });
}
