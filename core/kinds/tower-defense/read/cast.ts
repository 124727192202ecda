import { THROWS } from '../../../understand/action/shot.ts';
import { isFree, type List, pictureOf } from '../../../understand/arcade/lists.ts';
import type { Scene } from '../../../understand/arcade/read.ts';
import { CLAIM, HOSTILE, type Mention, setPart } from '../../../understand/clause.ts';
import { categoryOf, isFearsome, isHarmful, isLively } from '../../../understand/nouns.ts';
import { hasFrame, is } from '../../../understand/term.ts';

type Side = 'hero' | 'tower' | 'enemy' | 'friend' | 'shot';

const RAIDERS =
  /^(ant|mouse|cockroach|mosquito|fly|locust|slug|pirate|viking|robot|alien|ghost|ufo|fox|raccoon|seagull)$/;
export const DEFENDERS: RegExp =
  /^(cannon|catapult|turret|archer|wizard|knight|soldier|guard|bow|slingshot|snowman|scarecrow|biting-plant)$/;

/** Who is built, who invades and what is defended. Only someone who builds, or is played outright, is the hero. */
export function recast({ lists }: Scene): { shot?: Mention } {
  const sides = new Map<List, Side | undefined>();
  for (const [at, list] of lists.entries()) {
    const before = list.previous && sides.get(list.previous);
    sides.set(list, partSaid(list) ?? sideOfObject(list, before) ?? sideOfSubject(list, lists[at + 1]));
  }
  const taken = new Set(sides.values());
  for (const [{ members }, said] of sides) {
    for (const mention of members) {
      const isUnknown = is(mention.phrase.head, 'unknown') && !mention.phrase.part;
      if (!(isFree(mention) || (isUnknown && said)) || said === 'shot') continue;
      const side = said ?? sideByNature(mention, taken);
      if (side) setPart(mention, side);
    }
  }
  return { shot: lists.find((list) => sides.get(list) === 'shot')?.members.find(isFree) };
}

function partSaid({ members: [{ slot, claim, phrase, objectOf, lead }] }: List): Side | undefined {
  if (claim >= CLAIM.declared && !phrase.plural) return 'hero';
  const isLabelled = phrase.part !== undefined || hasFrame(objectOf, 'be') || lead?.text === ':' || !objectOf;
  const part = is(phrase.head, 'part') ? phrase.part : isLabelled ? slot : undefined;
  return part === 'tower' || part === 'enemy' ? part : part === 'boss' ? 'enemy' : undefined;
}

function sideOfObject({ members: [first], lead, next }: List, before: Side | undefined): Side | undefined {
  const id = pictureOf(first);
  const isAimed = /^(at|vào)$/.test(next?.phrase ?? '');
  if (hasFrame(lead, 'hold')) return 'tower';
  if (hasFrame(lead, 'rescue') || /^(safe|alive)$/.test(next?.phrase ?? '')) return 'friend';
  if (hasFrame(lead, 'fight') && before !== 'enemy' && !isLively(id) && (isAimed || THROWS.test(lead?.phrase ?? '')))
    return 'shot';
  if (hasFrame(lead, 'fight', ...HOSTILE) || (hasFrame(lead, 'unknown') && isLively(id) === (before !== 'enemy'))) {
    if (before !== 'enemy' || menaceOf(first) > 0) return 'enemy';
    return first.phrase.plural && isLively(id)
      ? 'tower'
      : /^(vs|v|versus)$/.test(lead?.phrase ?? '')
        ? 'tower'
        : 'friend';
  }
  if (hasFrame(lead, 'avoid', 'suffer') || (before === 'shot' && is(lead, 'in'))) return 'enemy';
  if (before === 'friend' && (is(lead, 'from', 'of', 'by') || lead?.phrase === 'trước')) return 'enemy';
  const isSought =
    is(lead, 'to', 'for', 'from') ||
    hasFrame(lead, 'collect', 'reach', 'touch', 'wish') ||
    /^(into|vào)$/.test(lead?.phrase ?? '');
  if (before === 'enemy' && isSought && menaceOf(first) <= 0) return 'friend';
  return /^(bằng|using)$/.test(lead?.phrase ?? '') ? 'tower' : undefined;
}

function sideOfSubject({ members: [first], next }: List, object: List | undefined): Side | undefined {
  const isOne = !first.phrase.plural && isLively(pictureOf(first)) && categoryOf(pictureOf(first)) !== 'machine';
  if (hasFrame(next, 'hold')) return isOne ? 'hero' : 'tower';
  if (hasFrame(next, 'rescue')) return 'tower';
  if (hasFrame(next, 'fight', 'unknown', ...HOSTILE)) {
    const lead = menaceOf(first) - (object && object.lead === next ? menaceOf(object.members[0]) : 0);
    return lead > 0 || (lead === 0 && hasFrame(next, ...HOSTILE)) ? 'enemy' : 'tower';
  }
  const isComing = hasFrame(next, 'move', 'reach', 'collect') && (first.phrase.plural || menaceOf(first) > 0);
  return isComing && menaceOf(first) >= 0 ? 'enemy' : undefined;
}

/** Above zero for those whom stories have invading, and below for those who stand guard. */
function menaceOf(mention: Mention): number {
  const id = pictureOf(mention);
  if (mention.phrase.part === 'enemy') return 2;
  if (DEFENDERS.test(id) || categoryOf(id) === 'plant') return -1;
  return isFearsome(id) ? 2 : RAIDERS.test(id) ? 1 : 0;
}

/** "Tower defence with cats" builds cats, and "with zombies" fights them. */
function sideByNature(mention: Mention, taken: ReadonlySet<Side | undefined>): Exclude<Side, 'shot'> | undefined {
  const { slot, phrase } = mention;
  const id = pictureOf(mention);
  if (!['open', 'with', 'held', 'victim'].includes(slot) || phrase.head.talk || isHarmful(id)) return undefined;
  if (categoryOf(id) === 'treasure') return undefined;
  const menace = menaceOf(mention);
  if (menace > 0 && !(taken.has('enemy') && !taken.has('tower'))) return 'enemy';
  if (menace < 0 || !taken.has('tower')) return 'tower';
  return isLively(id) && !taken.has('enemy') ? 'enemy' : isLively(id) || phrase.plural ? 'tower' : 'friend';
}
