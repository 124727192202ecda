import { CLAIM, type Clause, HOSTILE, type Mention, setPart, termOf } from './clause.ts';
import { categoryOf, isFearsome, isHarmful, isLively } from './nouns.ts';
import { type Item, isPhrase, type NounPhrase } from './phrases.ts';
import type { Frame } from './sense.ts';
import { isOwned, SLOTS, type Slot } from './slots.ts';
import { hasFrame, is, type Term, thingOf } from './term.ts';

/** What a hero may do to one other creature. Whoever pesters or stalks them is no hero. */
const HUNTS =
  /^(chase|attack|bite|sting|guard|scare|haunt|follow|(run|come) after|đuổi|đuổi theo|rượt|tấn công|cắn|hù|dọa)$/;
const HELPS = /^(help|guide|giúp|giúp đỡ|dẫn|dắt)$/;
const WANTS = /^(want|love|likes|adore|enjoy|.* (about|with|into)|thích|mê|muốn|khoái|quiere|veut|quer)$/;

/** Casts the verb's subjects and opens the slot for its object. Returns whether an enemy is doing it. */
export function readVerb(
  verb: Term,
  frame: Frame,
  clause: Clause,
  previous: Term | undefined,
  next: Item | undefined,
): boolean {
  const isPassive =
    is(termOf(next), 'by') ||
    hasFrame(clause.verb, 'suffer') ||
    (hasFrame(previous, 'be') && /(ed|en)( up)?$/i.test(verb.text));
  const hitsPlayer = is(termOf(next), 'player') || /^(him|her|nó)$/.test(termOf(next)?.phrase ?? '');
  // A knight who storms a castle is no foe, but zombies who overrun one are.
  const isRaid =
    is(termOf(next), 'place') &&
    clause.subjects.every(({ phrase }) => !phrase.plural && categoryOf(thingOf(phrase.head)) === 'person');
  const isHostile =
    (HOSTILE.includes(frame) && !isRaid && !verb.negated && !clause.isBound) ||
    (hitsPlayer && ['collect', 'fight', 'touch', 'unknown'].includes(frame));
  for (const subject of clause.subjects.filter(
    ({ slot, claim }) => (slot === 'open' || slot === 'with') && claim < CLAIM.described,
  )) {
    if (frame === 'wish' && WANTS.test(verb.phrase)) subject.wishes = true;
    // "Mèo bị chuột lấy mất cá": the cat is robbed, and not stolen.
    if (isPassive && isPhrase(next) && (frame === 'steal' || frame === 'capture')) subject.claim = CLAIM.acts;
    else if (isPassive && frame === 'capture') setPart(subject, 'friend');
    else if (isPassive && frame === 'steal') setPart(subject, 'pickup');
    else if (isHostile && !isPassive && (subject.claim === 0 || (hitsPlayer && subject.phrase.plural))) {
      const id = thingOf(subject.phrase.head) ?? '';
      const hasPrey =
        isPhrase(next) && !next.plural && isLively(thingOf(next.head)) && (isFearsome(id) || !HUNTS.test(verb.phrase));
      const hasObject = isPhrase(next) && (!is(next.head, 'unknown') || next.determiners.length > 0 || next.plural);
      // Forks that give chase are enemies, where forks that lie about are hazards.
      if (hitsPlayer || hasPrey || subject.phrase.plural || frame === 'capture' || !hasObject)
        subject.slot = isHarmful(id) || isLively(id) || /^(hurt|harm|làm đau)$/.test(verb.phrase) ? 'threat' : 'enemy';
      else subject.claim = CLAIM.suspect;
    } else if (frame !== 'be' && frame !== 'wish' && !isHostile)
      subject.claim = Math.max(subject.claim, claimFor(frame, subject.phrase.plural) + (clause.isBound ? 0.4 : 0));
    else if (isPassive) subject.claim = CLAIM.acts;
  }
  const byFoe =
    clause.subjects.length > 0 &&
    clause.subjects.every(({ slot, phrase }) => ['threat', 'enemy', 'boss'].includes(slot) || phrase.part === 'enemy');
  const isAboutAnother = frame === 'become' && clause.subjects.some(({ claim }) => claim >= CLAIM.acts);
  const isHelp = HELPS.test(verb.phrase);
  clause.slot = isAboutAnother && (isHelp || !clause.subjects.every(isPlayer)) ? 'friend' : SLOTS[frame];
  // "My son wants to be a shark" leaves the son outside the game.
  if (clause.slot === 'declared') for (const subject of clause.subjects.filter(isPlayer)) subject.slot = 'aside';
  if (verb.phrase === 'be' && clause.subjects.length === 0 && (!previous || is(previous, 'stop')))
    clause.slot = 'declared';
  // "To mend his rocket" gives a reason, and adds nobody.
  if (
    frame === 'unknown' &&
    /^(to|để)$/.test(previous?.phrase ?? '') &&
    isPhrase(next) &&
    (!next.plural || isOwned(next))
  )
    clause.slot = 'aside';
  const load = isPhrase(next) ? categoryOf(thingOf(next.head)) : undefined;
  if (/^(carry|mang|vác|ôm)$/.test(verb.phrase) && (load === 'food' || load === 'treasure')) clause.slot = 'pickup';
  if (
    /^(raid|plunder|search|scour|comb|lùng sục)$/.test(verb.phrase) &&
    (load === 'building' || load === undefined) &&
    !(isPhrase(next) && is(next.head, 'unknown'))
  )
    clause.slot = 'setting';
  if (frame === 'collect' && hitsPlayer) clause.slot = 'open';
  if (verb.negated && frame === 'collect') clause.slot = 'threat';
  if (byFoe && frame === 'fight') clause.slot = verb.implies ? 'ammunition' : 'open';
  if (byFoe && frame === 'attack') clause.slot = 'victim';
  if (byFoe && frame === 'collect') clause.slot = 'open';
  clause.verb = verb;
  return byFoe;
}

function isPlayer({ phrase }: Mention): boolean {
  const id = thingOf(phrase.head);
  return id === undefined || (categoryOf(id) === 'person' && (isOwned(phrase) || /^(boy|girl|baby)$/.test(id)));
}

/** Anyone may move about, but it is heroes who gather, dodge and rescue. */
function claimFor(frame: Frame, isPlural: boolean): number {
  const isHeroic = frame === 'collect' || frame === 'avoid' || frame === 'rescue' || frame === 'reach';
  return (isPlural ? CLAIM.faint : CLAIM.acts) + (isHeroic ? 0.3 : frame === 'unknown' ? -0.1 : 0);
}

/** The slot that a preposition opens. Other words leave a list going, or end it. */
export function slotAfter(term: Term, clause: Clause, previous: Item | undefined, next: Item | undefined): Slot {
  const last = isPhrase(previous) ? previous : undefined;
  switch (term.sense.is) {
    case 'in':
      if (isAim(term, clause)) return 'enemy';
      return clause.slot === 'threat' && is(termOf(previous), 'verb') ? clause.slot : 'setting';
    case 'over':
    case 'by':
    case 'from':
      // "The points that he gets from bananas".
      if (
        is(term, 'from') &&
        clause.slot === 'pickup' &&
        !last &&
        isPhrase(next) &&
        next.plural &&
        !isLively(thingOf(next.head))
      )
        return 'pickup';
      return isPhrase(next) &&
        (term.sense.is === 'over' ||
          isLively(thingOf(next.head)) ||
          (term.sense.is === 'by' && is(termOf(previous), 'verb') && !hasFrame(clause.verb, 'move')))
        ? 'threat'
        : 'setting';
    case 'to':
      return hasFrame(clause.verb, 'move', 'collect', 'avoid') ? 'goal' : 'aside';
    case 'with':
      if (clause.slot === 'enemy' && !last) return 'enemy';
      // After an object, với means "and".
      if (term.phrase === 'với' && last && ['pickup', 'threat', 'enemy'].includes(clause.slot)) return clause.slot;
      return last &&
        !last.negated &&
        !last.plural &&
        isPhrase(next) &&
        !next.plural &&
        !isLively(thingOf(next.head)) &&
        term.phrase !== 'có'
        ? 'held'
        : 'with';
    case 'like':
      return isPhrase(next) && !next.plural && isLively(thingOf(next.head)) ? 'likeness' : clause.slot;
    case 'place':
    case 'season':
    case 'palette':
      // "In the sky" has had its object.
      return clause.slot === 'setting' && isPhrase(next) && isLively(thingOf(next.head)) ? 'open' : clause.slot;
    case 'as':
      // "Collects shells as souvenirs".
      return clause.slot === 'pickup' && isPhrase(next) && is(next.head, 'unknown') ? 'aside' : 'declared';
    case 'for':
      if (!isPhrase(next) || next.determiners.some((word) => is(word, 'my'))) return 'aside';
      if (clause.slot === 'pickup' && isOwned(next) && !isLively(thingOf(next.head))) return 'aside';
      // "Flowers for the queen", but not "a game for a girl".
      if (clause.slot === 'pickup' && isRecipient(next)) return 'goal';
      return ['person', undefined].includes(categoryOf(thingOf(next.head))) ? 'aside' : 'with';
    case 'of':
      // Spanish and French rescue someone "of" a dragon.
      if (clause.slot === 'friend' && /^d/.test(term.phrase) && isPhrase(next) && isLively(thingOf(next.head)))
        return 'threat';
      if (term.phrase === 'của' && isTheft(clause)) return 'victim';
      return last && clause.slot !== 'open' ? (term.phrase === 'của' ? 'aside' : clause.slot) : 'open';
    case 'comma': {
      const label = term.text === ':' && last && is(last.head, 'part') ? last.part : undefined;
      // "Collects things for her soup: mushrooms and carrots".
      if (term.text === ':' && !label && hasFrame(clause.verb, 'collect')) return 'pickup';
      return label === 'hero' ? 'declared' : (label ?? (last ? clause.slot : 'open'));
    }
    case 'and':
      return last || clause.slot !== 'setting' ? clause.slot : 'open';
    case 'ability':
    case 'idea':
    case 'given':
      // "Cầm kiếm" has had its object, so what comes next is not held as well.
      return clause.slot === 'held' || clause.slot === 'worn' ? 'with' : clause.slot;
    case 'game':
    case 'kind':
    case 'other-kind':
    case 'title':
      Object.assign(clause, { verb: undefined, subjects: [] });
      return 'open';
    default:
      return clause.slot;
  }
}

function isRecipient({ head, plural, determiners }: NounPhrase): boolean {
  const category = categoryOf(thingOf(head)) ?? 'person';
  return (category === 'person' || category === 'animal') && !plural && determiners.some((word) => is(word, 'the'));
}

function isTheft({ verb, subjects }: Clause): boolean {
  return hasFrame(verb, 'steal') || (hasFrame(verb, 'collect') && subjects.some(({ phrase }) => phrase.plural));
}

/** The "at" of "throws snowballs at tigers". */
export function isAim(term: Term | undefined, { verb }: Clause): boolean {
  return hasFrame(verb, 'fight') && verb?.implies?.is === 'ability' && /^(at|vào)$/.test(term?.phrase ?? '');
}
