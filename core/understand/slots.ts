import { categoryOf, isFearsome, isHarmful, isLively } from './nouns.ts';
import type { NounPhrase } from './phrases.ts';
import type { Frame, Part } from './sense.ts';
import { is, isPossessive, thingOf } from './term.ts';

/** Where a noun phrase stands. Some slots are a part outright; in the others, the nature of the thing decides. */
export type Slot =
  | Exclude<Part, 'hero'>
  /** Nothing governs it. */
  | 'open'
  | 'with'
  /** After "play as". */
  | 'declared'
  /** After "is". */
  | 'complement'
  | 'threat'
  /** Whom an enemy attacks. */
  | 'victim'
  | 'goal'
  | 'setting'
  | 'worn'
  | 'held'
  | 'ammunition'
  /** Only a comparison, as in "hops like a kangaroo". */
  | 'likeness'
  /** Outside the game, as in "for my son". */
  | 'aside';

/** The slot that each kind of verb opens for its object. */
export const SLOTS: Record<Frame, Slot> = {
  collect: 'pickup',
  steal: 'pickup',
  avoid: 'threat',
  touch: 'threat',
  suffer: 'threat',
  fight: 'enemy',
  rescue: 'friend',
  capture: 'friend',
  reach: 'goal',
  move: 'setting',
  attack: 'with',
  become: 'declared',
  be: 'complement',
  wear: 'worn',
  hold: 'held',
  wish: 'open',
  unknown: 'with',
};

/** The part of someone who is not the hero, or nothing if they are not in the cast. */
export function partOf(slot: Slot, phrase: NounPhrase): Exclude<Part, 'hero' | 'crop' | 'animal'> | undefined {
  const id = thingOf(phrase.head);
  const isPerson = categoryOf(id) === 'person';
  const isSomeone =
    isLively(id) &&
    !phrase.plural &&
    (isPerson || phrase.outfit !== undefined || phrase.givenName !== undefined || isOwned(phrase));
  switch (slot) {
    case 'enemy':
    case 'boss':
    case 'friend':
    case 'tower':
      return slot;
    case 'pickup':
      return isSomeone ? 'friend' : phrase.part === 'enemy' && isLively(id) ? 'enemy' : 'pickup';
    case 'hazard':
      return phrase.words.some((word) => is(word, 'temper')) && isLively(id) ? 'enemy' : 'hazard';
    case 'threat':
      return isLively(id) || id === undefined ? 'enemy' : 'hazard';
    case 'goal':
      if (isLively(id))
        return phrase.part === 'enemy' ||
          (categoryOf(id) === 'animal' && isFearsome(id ?? '') && phrase.words.length === 1 && !isSomeone)
          ? 'enemy'
          : 'friend';
      return isScenery(phrase) || id === undefined ? undefined : phrase.plural ? 'pickup' : 'friend';
    case 'setting':
      if (isHarmful(id) && id !== 'rock') return 'hazard';
      if (phrase.plural && categoryOf(id) === 'treasure') return 'pickup';
      return isLively(id) && phrase.plural && categoryOf(id) !== 'vehicle' ? 'enemy' : undefined;
    case 'open':
    case 'with':
    case 'victim':
      if (isOwned(phrase) && isLively(id) && !(phrase.plural && isFearsome(id ?? '')))
        return slot === 'with' ? 'friend' : undefined;
      if (slot === 'with' && !phrase.plural && /^(grand)?(mother|father)$/.test(id ?? '')) return 'friend';
      if (id === undefined || (slot === 'with' && categoryOf(id) === 'clothing')) return undefined;
      return isScenery(phrase) && !isHarmful(id) && (phrase.count ?? 1) < 4 ? undefined : byNature(phrase);
    default:
      return undefined;
  }
}

function byNature(phrase: NounPhrase): 'enemy' | 'hazard' | 'pickup' | undefined {
  const id = thingOf(phrase.head);
  if (id === undefined) return undefined;
  return isHarmful(id) ? 'hazard' : isLively(id) ? 'enemy' : 'pickup';
}

/** Trees, rocks and buildings, which every place has in its own way. */
export function isScenery({ head }: NounPhrase): boolean {
  const id = thingOf(head);
  return (
    categoryOf(id) === 'building' ||
    /\b(tree|rock|log|cloud|sun|moon|earth|planet|bamboo|coral|plant|ladder|door|wave)$/.test(id ?? '')
  );
}

/** "My sister", "her puppy". */
export function isOwned({ determiners, words }: NounPhrase): boolean {
  return determiners.some(isPossessive) || words.some(({ phrase }) => phrase === 'pet');
}
