import { isFree, isPlayed, pictureOf } from '../../../understand/arcade/lists.ts';
import type { Scene } from '../../../understand/arcade/read.ts';
import { CLAIM, type Mention, setAside, setPart } from '../../../understand/clause.ts';
import { findHero } from '../../../understand/hero.ts';
import { categoryOf, isLively } from '../../../understand/nouns.ts';
import { hasFrame } from '../../../understand/term.ts';

/** Whoever is no vehicle drives one of these anyway. */
const USUAL = /^(car|race-car|go-kart)$/;
const ANYONE = /^(driver|racing-driver|boy|girl|baby|man|woman|mother|father|grandmother|grandfather|cyclist|jockey)$/;

/** The hero is whoever drives, or else what is driven. Everyone else on the road is a rival. */
export function recast({ mentions }: Scene): undefined {
  const free = mentions.filter(isFree);
  const isOurs = ({ slot, objectOf }: Mention): boolean =>
    !['threat', 'enemy', 'pickup', 'friend'].includes(slot) && !hasFrame(objectOf, 'avoid', 'fight');
  const isVehicle = (mention: Mention): boolean => categoryOf(pictureOf(mention)) === 'vehicle';
  const ours = free.filter(isOurs);
  const vehicle = ours.find((one) => isVehicle(one) && one.claim >= CLAIM.described) ?? ours.find(isVehicle);
  const drivers = ours.filter((one) => !isVehicle(one));
  const driver = findHero(drivers) ?? drivers.find((one) => isLively(pictureOf(one)));
  const isDriven =
    vehicle &&
    (!driver || ANYONE.test(pictureOf(driver)) || !(isPlayed(driver) || driver.phrase.start < vehicle.phrase.start));
  const hero = isDriven ? vehicle : driver;
  for (const mention of ours) {
    const id = pictureOf(mention);
    if (mention === hero) setPart(mention, 'hero');
    else if (id === pictureOf(hero) || (mention === driver && ANYONE.test(id))) setAside(mention);
    else if (mention === vehicle && !isRival(mention, hero))
      Object.assign(mention, { slot: USUAL.test(id) ? 'aside' : 'held', claim: 0 });
    else if (isLively(id) && !mention.phrase.head.talk && mention.slot !== 'aside' && !mention.phrase.head.possessive)
      setPart(mention, 'enemy');
  }
}

/** "A cat races a bus", and not "a cat drives a bus" or "mèo đua xe buýt". */
function isRival({ lead }: Mention, hero: Mention | undefined): boolean {
  return hero !== undefined && /^(race|and|và)$/.test(lead?.phrase ?? '');
}
