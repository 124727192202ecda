import { CLAIM, HOSTILE, termOf } from '../../../understand/clause.ts';
import { isBystander } from '../../../understand/hero.ts';
import { categoryOf } from '../../../understand/nouns.ts';
import { isOwned } from '../../../understand/slots.ts';
import { hasFrame, is } from '../../../understand/term.ts';
import { doesFarming, type Placed } from './company.ts';
import { isFarming, isGround } from './farming.ts';
import { isCreature, LIVESTOCK, VERMIN } from './species.ts';

/** Whoever has the best claim to be played. The first wins a tie. */
export function findFarmer(all: readonly Placed[]): Placed | undefined {
  const claims = all.map((placed, index) => claimOf(placed, index === 0) - (placed.phrase.head.talk ? 0.9 : 0));
  const best = Math.max(0, ...claims);
  const claimant = best > 0 ? all[claims.indexOf(best)] : undefined;
  const farmer = claimant && (holderOf(claimant, all) ?? claimant);
  if (farmer) Object.assign(farmer.mention, { slot: 'open', claim: best });
  return farmer;
}

/** In "make Pickle, my tortoise, a gardener" the trade is the tortoise's. */
function holderOf(trade: Placed, all: readonly Placed[]): Placed | undefined {
  const holder = all[all.indexOf(trade) - 1];
  if (!holder || !isFarming(trade.phrase.head, 'chore') || trade.phrase.givenName) return undefined;
  if (
    hasFrame(trade.governor, 'be') &&
    holder.deeds[0] === trade.governor &&
    isCreature(holder.id) &&
    !holder.phrase.plural
  )
    return holder;
  const isKnown = holder.phrase.givenName !== undefined || isOwned(holder.phrase);
  const isBeside = trade.listed.at(-1) === holder.phrase && !is(trade.mention.lead, 'and');
  return isKnown && isBeside && isCreature(holder.id) && !holder.phrase.plural ? holder : undefined;
}

function claimOf(placed: Placed, isFirst: boolean): number {
  const { mention, phrase, id, governor, isDirect, next, deeds, namesGround } = placed;
  if (phrase.negated || is(phrase.head, 'part') || (phrase.part === 'enemy' && !doesFarming(placed))) return 0;
  const isPerson = categoryOf(id) === 'person' && id !== 'thief';
  const isOne = !phrase.plural && phrase.determiners.some((term) => is(term, 'a', 'classifier'));
  const isKept = isFarming(governor, 'grow', 'keep', 'chore') && !is(mention.lead, 'comma');
  if (isBystander(mention) && !doesFarming(placed)) return 0;
  if (
    mention.claim < CLAIM.declared &&
    !phrase.outfit &&
    deeds.some((deed) => hasFrame(deed, ...HOSTILE)) &&
    !doesFarming(placed)
  )
    return 0;
  // A plain "farmer" gives way to whoever is said to be one.
  if (
    mention.claim >= CLAIM.described &&
    !namesGround &&
    (id !== '' || isOne) &&
    (isOne || (isCreature(id) && deeds.length === 0) || mention.claim >= CLAIM.declared) &&
    !isKept
  )
    return id === 'farmer' ? CLAIM.acts : mention.claim;
  if (is(termOf(next), 'as') && isOne && isCreature(id)) return CLAIM.described;
  if (phrase.outfit && !phrase.plural) return CLAIM.described + 1;
  if (namesGround || (isKept && !isPerson)) return 0;
  const isSubject =
    governor === undefined ||
    !is(governor, 'with', 'for', 'in') ||
    (isPerson && !is(governor, 'for')) ||
    is(mention.lead, 'comma');
  const bonus = phrase.givenName ? 0.5 : 0;
  const owns = phrase.head.possessive
    ? isGround(next) || isOwnerOfCrop(placed)
    : isDirect && governor?.phrase === 'của';
  // Whoever is at work on "grandpa's farm" comes before him.
  if (owns && isPerson && !doesFarming(placed)) return CLAIM.alone - 0.5 + bonus;
  if (isCreature(id) && (owns || (isSubject && doesFarming(placed))))
    return (isPerson && isOwned(phrase) ? CLAIM.alone + 1 : CLAIM.acts + 0.5) + bonus;
  if (!isCreature(id)) return isOne && isSubject && doesFarming(placed) && !isFarming(next, 'chore') ? CLAIM.acts : 0;
  if (phrase.plural || mention.slot === 'aside' || is(governor, 'for')) return 0;
  if (deeds.some((deed) => hasFrame(deed, ...HOSTILE)) || mention.slot === 'enemy' || mention.slot === 'threat')
    return 0;
  if (isPerson) return isOwned(phrase) && !phrase.givenName ? 0 : CLAIM.alone + bonus;
  // "A farming game with a turtle" is played as the turtle, but a dog only lives there.
  const isFeatured =
    isFirst &&
    isOne &&
    placed.followsGame &&
    !LIVESTOCK.has(id) &&
    !VERMIN.has(id) &&
    id !== 'dog' &&
    deeds.length === 0;
  if (isFeatured && governor?.phrase === 'with') return CLAIM.faint;
  const opens =
    isFirst &&
    (governor === undefined ||
      is(governor, 'game', 'of', 'link', 'as') ||
      (is(governor, 'stop') && isOne) ||
      (isFarming(governor, 'game') && isOne) ||
      (phrase.givenName !== undefined && !is(governor, 'with')));
  const isAlone =
    (!is(termOf(next), 'and') || (isOne && !LIVESTOCK.has(id))) &&
    (isOne || deeds.length > 0 || phrase.givenName || !(LIVESTOCK.has(id) || VERMIN.has(id)));
  return opens && isAlone ? CLAIM.faint + 1 + bonus : 0;
}

/** "A mole's turnip farm". */
function isOwnerOfCrop({ next, mention }: Placed): boolean {
  return next !== undefined && termOf(next) === undefined && mention.lead === undefined;
}
