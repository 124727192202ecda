import { isBossLike, promoteLoneFoe } from './boss.ts';
import { CLAIM, type Clause, HOSTILE, type Mention, setAside, setPart, termOf } from './clause.ts';
import { isAim, readVerb, slotAfter } from './governors.ts';
import { pairRivals, reprieveOpener, setMakerAside, setOwnersAside, starInertThing } from './hero.ts';
import { categoryOf, isFearsome, isHarmful, isLively } from './nouns.ts';
import { type Item, isPhrase, type NounPhrase } from './phrases.ts';
import type { Frame } from './sense.ts';
import { isOwned, isScenery, SLOTS } from './slots.ts';
import { BREAKS, hasFrame, is, isDeed, type Term, thingOf } from './term.ts';

export interface Roles {
  mentions: Mention[];
  /** What enemies do or carry, which therefore asks nothing for the hero. */
  foesTerms: Set<Term>;
}

const DUTY =
  /^(must|(ha(s|ve|d)|needs?|got) to|gotta|phải|cần phải|cố|cố gắng|quyết tâm|debe|doit|muss|precisa|(tiene|tem) que)$/;
/** Verbs that ask the player to see someone safely somewhere: "get the hen to the barn". */
const ESCORT = /^(get|take|bring|đưa)$/;

const WAITS = /^(wait|lurk|live|sit|guard|is|chờ|đợi|chờ sẵn|đợi sẵn|canh|canh giữ)$/;

/** Reads the sentence clause by clause, and gives each noun phrase the slot that its verb or preposition opens. */
export function assignRoles(items: readonly Item[]): Roles {
  const roles: Roles = { mentions: [], foesTerms: new Set() };
  const words = items.filter(
    (item) => isPhrase(item) || !is(item, 'filler', 'very', 'fairly', 'the', 'a', 'many', 'classifier', 'quality'),
  );
  const duties = items.filter((item) => DUTY.test(termOf(item)?.phrase ?? ''));
  const fresh = (): Clause => ({ subjects: [], slot: 'open', isPlayer: false });
  let clause = fresh();
  let isFinale = false;
  let playerActs = false;
  for (const [index, item] of words.entries()) {
    const [previous, next] = [words[index - 1], words[index + 1]];
    if (isPhrase(item)) {
      if (startsClause(item, clause, previous, next, words[index + 2])) clause = fresh();
      if (clause.slot === 'likeness' && (is(termOf(next), 'verb') || !is(termOf(previous), 'like')))
        clause.slot = 'open';
      if (isGrumpyHero(item, clause, roles.mentions, next)) item.part = undefined;
      const mention = mentionOf(item, clause, roles.mentions.at(-1));
      mention.lead = termOf(previous);
      if (mention.slot === 'enemy' && isAim(termOf(next), clause) && isPhrase(words[index + 2]))
        mention.slot = 'ammunition';
      const use = is(termOf(next), 'to') ? termOf(words[index + 2]) : undefined;
      if (isToBeUsed(mention, use, words[index + 3])) {
        mention.slot = SLOTS[use.sense.frame];
        clause.subjects = [];
      }
      if (isEscorted(mention, clause, previous, words.slice(index + 1, index + 5))) setPart(mention, 'hero');
      if (isFinale && isBossLike(mention)) mention.slot = 'boss';
      roles.mentions.push(mention);
    } else if (item.sense.is === 'verb') {
      if (clause.outer && is(termOf(previous), 'and', 'comma')) clause = { ...fresh(), subjects: clause.outer };
      // "Cứu hoàng tử bị rồng nhốt": it is the prince who is locked up.
      const object = roles.mentions.at(-1);
      if (
        hasFrame(item, 'suffer') &&
        object?.phrase === previous &&
        object &&
        (object.slot === 'friend' || object.slot === 'pickup')
      )
        clause = { ...fresh(), subjects: [object] };
      clause.isBound = duties.some(({ end }) => end <= item.start && item.start - end < 5);
      playerActs ||= clause.isPlayer && hasFrame(item, 'collect', 'avoid', 'fight', 'rescue', 'move');
      if (readVerb(item, item.sense.frame, clause, termOf(previous), next)) roles.foesTerms.add(item);
    } else if (is(item, 'stop', 'link', 'nothing')) {
      clause = fresh();
      isFinale = false;
    } else if (is(item, 'which') && followsNoun(words.slice(Math.max(0, index - 3), index))) {
      // In "coconuts from the trees that hurt you", the trees do no harm.
      const [owner, last] = [roles.mentions.at(-2), roles.mentions.at(-1)];
      const isPassedOver = last?.slot === 'setting' && isScenery(last.phrase) && owner !== undefined;
      clause = {
        ...fresh(),
        subjects: isPassedOver ? [owner] : roles.mentions.slice(-1),
        outer: clause.outer ?? clause.subjects,
      };
    } else if (is(item, 'player', 'them') && (is(termOf(next), 'verb', 'not') || !clause.verb)) {
      if (!clause.verb || !is(termOf(previous), 'verb')) clause = { ...fresh(), isPlayer: is(item, 'player') };
    } else if (is(item, 'finale')) {
      isFinale = true;
      const last = roles.mentions.at(-1);
      const isWaiting =
        last?.phrase === words[index - 2] && WAITS.test(termOf(previous)?.phrase ?? '') && roles.mentions.length > 1;
      if (last && isWaiting && isBossLike({ ...last, claim: 0 })) setPart(last, 'boss');
      if (last && last.phrase === previous && isBossLike(last) && !is(termOf(next), 'verb', 'player', 'them'))
        last.slot = 'boss';
    } else if (is(item, 'ability') && isFoesGear(item, clause, previous, roles.mentions.at(-1), words[index - 2]))
      roles.foesTerms.add(item);
    else clause.slot = slotAfter(item, clause, previous, next);
  }
  // In "I jump about and there are sharks" the hero is somebody else.
  for (const mention of playerActs ? roles.mentions : []) if (isCrowd(mention)) mention.slot = 'threat';
  if (!playerActs) reprieveOpener(roles.mentions);
  setMakerAside(roles.mentions);
  setOwnersAside(roles.mentions, words);
  starInertThing(roles.mentions, words);
  pairRivals(roles.mentions);
  promoteLoneFoe(roles.mentions);
  return roles;
}

/** "A fox that", "a fox, who", or "a fox in the snow who". */
function followsNoun(before: readonly Item[]): boolean {
  return isPhrase(before.findLast((word) => !is(termOf(word), 'comma', 'in', 'place', 'season')));
}

/** Whoever opens the story and then does no harm is its hero, however grumpy. */
function isGrumpyHero(phrase: NounPhrase, clause: Clause, before: readonly Mention[], next: Item | undefined): boolean {
  if (!phrase.part) return false;
  const isFirst = !before.some((other) => isLively(thingOf(other.phrase.head)) && !other.phrase.head.talk);
  const verb = termOf(next);
  const isHarmless = is(verb, 'which') || isDeed(verb) || hasFrame(verb, 'move');
  const isMood = phrase.words.some((word) => is(word, 'temper')) && !phrase.words.some((word) => is(word, 'part'));
  return isMood && isFirst && isHarmless && !phrase.plural && clause.slot === 'open' && !clause.isPlayer;
}

/** In "fish to eat, wolves to avoid" each verb's object comes before it. */
function isToBeUsed(
  { slot }: Mention,
  verb: Term | undefined,
  after: Item | undefined,
): verb is Term & { sense: { frame: Frame } } {
  const hasNoObject = after === undefined || is(termOf(after), ...BREAKS, 'and', 'in');
  return (slot === 'open' || slot === 'with' || slot === 'setting') && isDeed(verb) && hasNoObject;
}

function isEscorted({ phrase }: Mention, clause: Clause, previous: Item | undefined, rest: readonly Item[]): boolean {
  const isOrder = clause.subjects.length === 0 && previous === clause.verb && ESCORT.test(clause.verb?.phrase ?? '');
  const isBound = rest.some((word) => is(termOf(word), 'to', 'in', 'over', 'scenery'));
  return isOrder && isBound && !clause.isPlayer && !phrase.plural && isLively(thingOf(phrase.head));
}

function isCrowd({ phrase, slot, claim, objectOf }: Mention): boolean {
  const isLoose = (slot === 'open' || slot === 'with') && claim < CLAIM.alone && !hasFrame(objectOf, 'wish');
  return isLoose && phrase.plural && isLively(thingOf(phrase.head));
}

/** "Skeletons with swords" and "the goblins have shields", but not "fights skeletons with a sword". */
function isFoesGear(gear: Term, clause: Clause, previous?: Item, last?: Mention, owner?: Item): boolean {
  if (!last || last.phrase !== owner || !last.phrase.plural) return false;
  const isFoe = last.phrase.part === 'enemy' || last.slot === 'enemy' || last.slot === 'threat';
  if (hasFrame(termOf(previous), 'wish', 'hold')) return isFoe || isLively(thingOf(last.phrase.head));
  const couldBeMeans = hasFrame(clause.verb, 'fight') && (!gear.plural || gear.picture === 'bomb');
  return is(termOf(previous), 'with') && isFoe && gear.plural && !couldBeMeans;
}

/** After "and" or a comma a noun phrase goes on with the list, unless it has a verb of its own or cannot belong. */
function startsClause(phrase: NounPhrase, clause: Clause, previous?: Item, next?: Item, afterNext?: Item): boolean {
  const joint = termOf(previous);
  // Typed without commas: "collects eggs knights attack him".
  if (isPhrase(previous) && clause.verb && hasFrame(termOf(next), ...HOSTILE)) return true;
  // "Gặp ong chích", "cho nó chơi con ong nhặt hoa".
  if (hasFrame(joint, 'reach') && hasFrame(termOf(next), ...HOSTILE)) return true;
  if (clause.slot === 'aside' && is(joint, 'them', 'player') && isLively(thingOf(phrase.head))) return true;
  if (is(joint, 'place', 'season', 'palette') && is(termOf(next), 'verb') && isLively(thingOf(phrase.head)))
    return clause.verb !== undefined && hasFrame(termOf(next), ...HOSTILE);
  // "Make the banana jump", "I want a cat to find fish".
  const acts = is(termOf(is(termOf(next), 'to') ? afterNext : next), 'verb');
  if (acts && hasFrame(joint, 'wish') && !phrase.plural && phrase.determiners.length > 0) return true;
  if (joint?.text === ':' && ['boss', 'friend', 'pickup', 'declared'].includes(clause.slot)) return false;
  if (is(joint, 'comma') && (clause.slot === 'aside' || (clause.slot === 'goal' && phrase.plural))) return true;
  const isNewSubject =
    clause.subjects.some((one) => isLively(thingOf(one.phrase.head))) && isLively(thingOf(phrase.head));
  if (
    joint?.text === ',' &&
    isNewSubject &&
    is(termOf(next), 'verb') &&
    clause.subjects.every((one) => !one.phrase.plural)
  )
    return true;
  if (!is(joint, 'and', 'comma') || clause.slot === 'open') return is(joint, 'comma') && clause.verb !== undefined;
  const id = thingOf(phrase.head);
  const verb = termOf(next);
  const endsList = next === undefined || is(verb, 'and', 'comma', 'stop', 'link', 'in');
  if (id === undefined && is(joint, 'comma') && !endsList) return true;
  if (hasFrame(verb, ...HOSTILE, 'be', 'suffer') && !/ing$/.test(verb?.text ?? '')) return true;
  // A plural with a verb that agrees is a subject: "collects fish and dogs try to catch him".
  const agrees = phrase.plural && is(verb, 'verb') && !verb?.plural && !/ing\b/.test(verb?.text ?? '');
  if (agrees && isLively(id)) return true;
  if (is(joint, 'and'))
    return (
      clause.slot === 'setting' ||
      (is(verb, 'verb', 'lack', 'ability') &&
        !/ing$/.test(verb?.text ?? '') &&
        isLively(id) &&
        !phrase.plural &&
        phrase.determiners.length > 0 &&
        clause.slot !== 'threat')
    );
  if (is(verb, 'verb') && isLively(id)) return true;
  if (
    clause.slot === 'pickup' &&
    isFearsome(id ?? '') &&
    clause.subjects.every((one) => categoryOf(thingOf(one.phrase.head)) === 'person')
  )
    return true;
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
        ? clause.subjects.slice(phrase.part === 'boss' ? -1 : 0)
        : clause.slot === 'declared' || clause.slot === 'aside'
          ? [last]
          : [];
    for (const other of described) if (other) setPart(other, phrase.part);
    if (clause.slot === 'open') clause.subjects.push(mention);
    return mention;
  }
  // "You play as my dog, she's a husky".
  const isSameOne =
    last &&
    clause.subjects.length === 0 &&
    !clause.isPlayer &&
    isOwned(last.phrase) &&
    categoryOf(thingOf(last.phrase.head)) === 'animal';
  // "Rescues his friend, a goldfish".
  if (
    last?.slot === 'friend' &&
    is(last.phrase.head, 'part') &&
    !phrase.plural &&
    isLively(thingOf(phrase.head)) &&
    phrase.start - last.phrase.end < 8
  )
    setPart(mention, 'friend');
  if (mention.slot === 'complement') readComplement(mention, isSameOne ? { ...clause, subjects: [last] } : clause);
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
  else if (
    !mention.phrase.plural &&
    !subject?.phrase.plural &&
    is(mention.phrase.head, 'thing') &&
    (isLively(thingOf(mention.phrase.head)) || mention.phrase.determiners.some((term) => is(term, 'a', 'classifier')))
  ) {
    mention.claim = Math.max(CLAIM.described, subject?.claim ?? 0);
    mention.phrase.givenName ??= subject?.phrase.givenName;
    if (subject) setAside(subject);
  } else if (is(mention.phrase.head, 'unknown')) mention.slot = 'aside';
  // "The goombas are dogs".
  else if (subject?.phrase.head.sense.is === 'thing' && subject.phrase.head.sense.standIn) subject.slot = 'aside';
}
