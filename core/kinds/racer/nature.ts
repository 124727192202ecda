import { findThing } from '../../../assets-gen/sprites/catalogue.ts';
import { motionOf } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Seat } from '../../schema/catalogue/racer.ts';
import type { Game } from '../../schema/game.ts';
import type { Place } from '../../schema/vocabulary.ts';

/** Drawn with nobody on them. */
const SADDLED = 'motorcycle moped bicycle tricycle quad-bike snowmobile jet-ski';
/** Raced for their own speed. */
const RUNNERS = `horse unicorn zebra donkey camel llama cheetah leopard antelope deer reindeer ostrich emu kangaroo raptor
  t-rex husky bull buffalo snail centaur athlete cyclist skier skateboarder snowboarder ice-skater`;
const WORKADAY = `taxi bus school-bus trolleybus double-decker van truck semi-truck pickup-truck garbage-truck dump-truck
  cement-mixer tow-truck ice-cream-truck food-truck caravan tram steamroller snowplow tuk-tuk carriage ox-cart mine-cart
  toy-wagon shopping-cart moon-rover submarine hot-air-balloon airship`;

const BOATS = `boat canoe speedboat ship pirate-ship raft battleship yacht tugboat cruise-ship ferry dragon-boat paper-boat
  hovercraft jet-ski`;

function isAmong(ids: string, { art }: Pick<Wish, 'art'>): boolean {
  return ids.split(/\s+/).includes(art.id);
}

export function isVehicle({ art }: Wish): boolean {
  return findThing(art.id)?.category === 'vehicle';
}

export function isBoat(wish: Pick<Wish, 'art'> | undefined): boolean {
  return wish !== undefined && isAmong(BOATS, wish);
}

/** A hero who is a boat races on water, wherever it is. */
export function isOnWater({ cast }: Pick<Game, 'cast'>): boolean {
  return isBoat(cast.find(({ role }) => role === 'hero'));
}

/** Whoever has no wheels, wings or a name for speed is lent a kart. */
export function seatOf(wish: Wish, place?: Place): Seat {
  const motion = wish.art.own?.motion ?? motionOf(wish);
  if (!wish.art.own && isAmong(SADDLED, wish)) return 'saddle';
  if (isBoat(wish)) return 'wheels';
  if (isVehicle(wish)) return motionOf(wish) === 'roll' ? 'wheels' : 'air';
  if (isAmong(RUNNERS, wish) && !wish.art.outfit) return 'feet';
  if (motion === 'roll' && findThing(wish.art.id)?.category === 'machine') return 'wheels';
  return motion === 'flap' || motion === 'float' || (motion === 'swim' && place === 'underwater') ? 'air' : 'kart';
}

/** Whoever is out of their element is lent a kart too, which on water is drawn as a dinghy. */
export function seatIn(game: Pick<Game, 'cast' | 'look'>, wish: Wish): Seat {
  const [own, isWater] = [seatOf(wish, game.look.place), isOnWater(game)];
  if (isWater && (wish.art.own?.motion ?? motionOf(wish)) === 'swim') return 'feet';
  return own === 'air' || isBoat(wish) === isWater ? own : 'kart';
}

/** These are on the road for work, and so are traffic and not rivals. */
export function isWorkaday(wish: Wish): boolean {
  return isAmong(WORKADAY, wish);
}
