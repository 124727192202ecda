import { categoryOf, isHarmful, isLively } from './nouns.ts';
import { type Item, isPhrase, type NounPhrase } from './phrases.ts';
import type { Frame, Part } from './sense.ts';
import { SLOTS, type Slot } from './slots.ts';
import { hasFrame, is, type Term, thingOf } from './term.ts';

/** A noun phrase, and what the sentence does with it. */
export interface Mention {
  phrase: NounPhrase;
  slot: Slot;
  /** How surely it is the hero; the highest becomes it. */
  claim: number;
  /** The first verb that it is the subject of. */
  verb?: Term;
  /** The verb that it follows. */
  objectOf?: Term;
}

export interface Roles {
  mentions: Mention[];
  /** Verbs whose subject is an enemy, which therefore ask nothing for the hero. */
  foesVerbs: Set<Term>;
}

export const CLAIM = { declared: 10, described: 6, acts: 5, suspect: 4, alone: 3, faint: 1 } as const;

interface Clause {
  subjects: Mention[];
  /** The subjects that "that" or "who" set aside. */
  outer?: Mention[];
  /** Where the next noun phrase goes. */
  slot: Slot;
  verb?: Term;
  /** The subject is "I" or "you". */
  isPlayer: boolean;
}

const HOSTILE: readonly Frame[] = ['attack', 'steal', 'capture'];

/** Reads the sentence clause by clause, and gives each noun phrase the slot that its verb or preposition opens. */
export function assignRoles(items: readonly Item[]): Roles {
  const roles: Roles = { mentions: [], foesVerbs: new Set() };
  const words = items.filter(
    (item) => isPhrase(item) || !is(item, 'filler', 'very', 'fairly', 'the', 'a', 'many', 'classifier', 'quality'),
  );
  const fresh = (): Clause => ({ subjects: [], slot: 'open', isPlayer: false });
  let clause = fresh();
  let isFinale = false;
  for (const [index, item] of words.entries()) {
    const [previous, next] = [words[index - 1], words[index + 1]];
    if (isPhrase(item)) {
      if (startsClause(item, clause, previous, next, words[index + 2])) clause = fresh();
      const mention = mentionOf(item, clause, roles.mentions.at(-1));
      if (isFinale && isBossLike(mention)) mention.slot = 'boss';
      roles.mentions.push(mention);
    } else if (item.sense.is === 'verb') {
      if (clause.outer && is(termOf(previous), 'and', 'comma')) clause = { ...fresh(), subjects: clause.outer };
      if (readVerb(item, item.sense.frame, clause, termOf(previous), next)) roles.foesVerbs.add(item);
    } else if (is(item, 'stop', 'link')) {
      clause = fresh();
      isFinale = false;
    } else if (is(item, 'which') && isPhrase(previous)) {
      clause = { ...fresh(), subjects: roles.mentions.slice(-1), outer: clause.outer ?? clause.subjects };
    } else if (is(item, 'player', 'them') && (is(termOf(next), 'verb', 'not') || !clause.verb)) {
      if (!clause.verb || !is(termOf(previous), 'verb')) clause = { ...fresh(), isPlayer: is(item, 'player') };
    } else if (is(item, 'finale')) {
      isFinale = true;
      const last = roles.mentions.at(-1);
      if (last && last.phrase === previous && isBossLike(last) && !is(termOf(next), 'verb', 'player', 'them'))
        last.slot = 'boss';
    } else clause.slot = slotAfter(item, clause, previous, next);
  }
  return roles;
}

function termOf(item: Item | undefined): Term | undefined {
  return isPhrase(item) ? undefined : item;
}

/** After "and" or a comma a noun phrase goes on with the list, unless it has a verb of its own or cannot belong. */
function startsClause(phrase: NounPhrase, clause: Clause, previous?: Item, next?: Item, afterNext?: Item): boolean {
  const joint = termOf(previous);
  if (!is(joint, 'and', 'comma') || clause.slot === 'open') return is(joint, 'comma') && clause.verb !== undefined;
  const id = thingOf(phrase.head);
  const verb = termOf(next);
  if (hasFrame(verb, ...HOSTILE, 'be', 'suffer') && !/ing$/.test(verb?.text ?? '')) return true;
  if (is(joint, 'and'))
    return (
      clause.slot === 'setting' ||
      (is(verb, 'verb') && isLively(id) && clause.slot === 'pickup' && !phrase.plural && phrase.determiners.length > 0)
    );
  if (is(verb, 'verb') && isLively(id)) return true;
  if (is(verb, 'and', 'comma') && isPhrase(afterNext) && clause.slot !== 'setting') return false;
  if (clause.slot === 'pickup') return isLively(id) || isHarmful(id);
  return clause.slot === 'threat' || clause.slot === 'enemy'
    ? id !== undefined && !isLively(id) && !isHarmful(id)
    : true;
}

function mentionOf(phrase: NounPhrase, clause: Clause, last: Mention | undefined): Mention {
  const mention: Mention = {
    phrase,
    slot: phrase.head.possessive ? 'open' : clause.slot,
    claim: 0,
    objectOf: clause.verb,
  };
  if (phrase.part && is(phrase.head, 'part')) {
    // "The cats are the bad guys", "crabs as enemies", or "enemies: crabs".
    const described =
      clause.slot === 'complement'
        ? clause.subjects
        : clause.slot === 'declared' || clause.slot === 'aside'
          ? [last]
          : [];
    for (const other of described) if (other) setPart(other, phrase.part);
    if (clause.slot === 'open') clause.subjects.push(mention);
    return mention;
  }
  if (mention.slot === 'complement') readComplement(mention, clause);
  else if (mention.slot === 'declared') setPart(mention, 'hero');
  else if (mention.slot === 'open' && !clause.verb && !phrase.head.possessive) clause.subjects.push(mention);
  const isPlainly = phrase.words.some((word) => is(word, 'part'));
  if (phrase.part && (isPlainly || (mention.claim === 0 && ['open', 'with', 'threat'].includes(mention.slot))))
    setPart(mention, phrase.part);
  return mention;
}

/** What follows "is": "you are an otter", "the enemies are crabs", "my daughter is a princess". */
function readComplement(mention: Mention, { subjects, isPlayer }: Clause): void {
  const subject = subjects.at(-1);
  mention.slot = 'open';
  if (subject?.phrase.part && is(subject.phrase.head, 'part')) setPart(mention, subject.phrase.part);
  else if (isPlayer) setPart(mention, 'hero');
  else if (subject?.slot !== 'open' && subject) mention.slot = 'aside';
  else if (!mention.phrase.plural && is(mention.phrase.head, 'thing')) {
    mention.claim = CLAIM.described;
    mention.phrase.givenName ??= subject?.phrase.givenName;
    if (subject) subject.slot = 'aside';
  } else if (is(mention.phrase.head, 'unknown')) mention.slot = 'aside';
}

function setPart(mention: Mention, part: Part): void {
  mention.slot = part === 'hero' ? 'open' : part;
  mention.claim = part === 'hero' ? CLAIM.declared : 0;
}

/** Casts the verb's subjects and opens the slot for its object. Returns whether an enemy is doing it. */
function readVerb(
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
  const hitsPlayer = is(termOf(next), 'player') || /^(him|her)$/.test(termOf(next)?.phrase ?? '');
  const isHostile = HOSTILE.includes(frame) || (hitsPlayer && (frame === 'collect' || frame === 'fight'));
  for (const subject of clause.subjects.filter(
    ({ slot, claim }) => (slot === 'open' || slot === 'with') && claim < CLAIM.described,
  )) {
    subject.verb ??= verb;
    if (isPassive && frame === 'capture') setPart(subject, 'friend');
    else if (isPassive && frame === 'steal') setPart(subject, 'pickup');
    else if (isHostile && !isPassive && subject.claim === 0) {
      if (hitsPlayer || subject.phrase.plural || frame === 'capture' || !isPhrase(next)) subject.slot = 'threat';
      else subject.claim = CLAIM.suspect;
    } else if (frame !== 'be' && frame !== 'wish' && !isHostile)
      subject.claim = subject.phrase.plural ? CLAIM.faint : CLAIM.acts;
    else if (isPassive) subject.claim = CLAIM.acts;
  }
  const byFoe =
    clause.subjects.length > 0 &&
    clause.subjects.every(({ slot, phrase }) => ['threat', 'enemy', 'boss'].includes(slot) || phrase.part === 'enemy');
  const helpsAnother = frame === 'become' && clause.subjects.some(({ claim }) => claim >= CLAIM.acts);
  clause.slot = helpsAnother ? 'friend' : SLOTS[frame];
  if (verb.negated && frame === 'collect') clause.slot = 'threat';
  if (byFoe && frame === 'fight') clause.slot = verb.implies ? 'ammunition' : 'open';
  if (byFoe && frame === 'attack') clause.slot = 'victim';
  if (byFoe && frame === 'collect') clause.slot = 'open';
  clause.verb = verb;
  return byFoe;
}

/** The slot that a preposition opens. Other words leave a list going, or end it. */
function slotAfter(term: Term, clause: Clause, previous: Item | undefined, next: Item | undefined): Slot {
  const last = isPhrase(previous) ? previous : undefined;
  switch (term.sense.is) {
    case 'in':
      if (clause.verb?.implies?.is === 'ability' && /^(at|vào)$/.test(term.phrase)) return 'enemy';
      return term.phrase === 'for' || (clause.slot === 'threat' && is(termOf(previous), 'verb'))
        ? clause.slot
        : 'setting';
    case 'over':
    case 'by':
    case 'from':
      return isPhrase(next) && (term.sense.is === 'over' || isLively(thingOf(next.head))) ? 'threat' : 'setting';
    case 'to':
      return hasFrame(clause.verb, 'move', 'collect', 'avoid') ? 'goal' : 'aside';
    case 'with':
      if (clause.slot === 'enemy' && !last) return 'enemy';
      return last &&
        !last.plural &&
        isPhrase(next) &&
        !next.plural &&
        !isLively(thingOf(next.head)) &&
        term.phrase !== 'có'
        ? 'held'
        : 'with';
    case 'as':
      return 'declared';
    case 'for':
      return isPhrase(next) && next.plural && !['person', undefined].includes(categoryOf(thingOf(next.head)))
        ? 'with'
        : 'aside';
    case 'of':
      return last && clause.slot !== 'open' ? (term.phrase === 'của' ? 'aside' : clause.slot) : 'open';
    case 'comma': {
      const label = term.text === ':' && last && is(last.head, 'part') ? last.part : undefined;
      return label === 'hero' ? 'declared' : (label ?? (last ? clause.slot : 'open'));
    }
    case 'and':
      return last || clause.slot !== 'setting' ? clause.slot : 'open';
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

/** One big foe "at the end" is a boss. */
function isBossLike({ phrase, slot }: Mention): boolean {
  const isGiant = phrase.words.some(({ sense }) => sense.is === 'modifier' && sense.art.build === 'giant');
  return !phrase.plural && isLively(thingOf(phrase.head)) && (slot === 'enemy' || (isGiant && slot !== 'friend'));
}
