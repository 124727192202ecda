import { HOSTILE } from './clause.ts';
import { type Context, contextOf } from './context.ts';
import type { Candidate, Match } from './lookup.ts';
import { categoryOf, isLively } from './nouns.ts';
import type { Tongue } from './sense.ts';
import { ADJECTIVES, couldBe, FEATURES, hasFrame, is, isPossessive, type Term } from './term.ts';
import { bare } from './tokens.ts';

/** Smileys and hands show a mood, and ask for nothing. */
const FACE = /^[😀-🙏🤗-🤝🤣-🤪🥰-🥺👌-👏💕-💞]/u;
const LOOK_BACK = 8;

/** Picks one meaning for each word, left to right: "flies" is a verb after "a bat", and a noun after "avoids". */
export function chooseMeanings(matches: readonly Match[], tongue: Tongue): Term[] {
  const terms: Term[] = [];
  for (const [index, match] of matches.entries()) {
    const { candidates, start, end, text, possessive } = match;
    const context = contextOf(terms.slice(-LOOK_BACK), match, matches.slice(index + 1, index + 3), tongue);
    const best = candidates.reduce((a, b) => (fitness(b, context) > fitness(a, context) ? b : a));
    // Spelt out, because spreading costs most of the time that a long text takes.
    const { sense, implies, phrase, plural, guessed, picture } = settle(best, context);
    terms.push({ start, end, text, possessive, sense, implies, phrase, plural, guessed, picture });
  }
  return terms;
}

/** Higher is likelier. A plain function word scores 7. */
function fitness(candidate: Candidate, context: Context): number {
  const { sense } = candidate;
  const { tongue, match, previous, next, governor, afterNoun, nounDue, nounNext, inList, opensClause } = context;
  const isWanted = hasFrame(governor, 'collect', 'steal');
  const isObject = isWanted || hasFrame(governor, 'avoid', 'touch', 'fight') || is(governor, 'over');
  const isOwned = is(governor, 'with', 'not') || hasFrame(governor, 'hold', 'wear', 'wish');
  // One escapes from a farm, and crosses a river, without farming or fighting it.
  const isLeft =
    (is(governor, 'from') || hasFrame(governor, 'avoid')) &&
    (couldBe(match, 'other-kind') || !couldBe(match, 'thing', 'modifier', 'idea'));
  const isLocative = is(governor, 'in', 'to') || hasFrame(governor, 'move') || isLeft;
  const isSubject = couldBe(next, 'verb') && (opensClause || (is(previous, 'a', 'classifier') && !isLocative));
  switch (sense.is) {
    case 'thing':
      // German Mais is corn, but French "mais" is "but".
      if (tongue === 'abroad' && couldBe(match, 'link') && /^\p{Ll}/u.test(match.text) && !context.closesClause)
        return 2;
      if (tongue === 'vi' && isAnimal(candidate) && isKeptNext(context)) return 10.6;
      // "Vuon tao" is an orchard, where "vuon toi" is my garden.
      if (
        tongue === 'vi' &&
        /^(farm|garden)$/.test(workOf(previous) ?? '') &&
        isEdible(candidate) &&
        sense.id !== 'garlic'
      )
        return 9.2;
      if (sense.id === 'crow' && previous?.phrase === 'có' && !nounNext && !couldBe(next, 'quality', 'many'))
        return 11.2;
      // Without its accent, quạ is also "across", which raids nothing.
      if (
        tongue === 'vi' &&
        /^(crow|monkey|fox|wolf|caterpillar)$/.test(sense.id) &&
        (hasFrame(previous, 'suffer') || isRaid(next))
      )
        return 11.2;
      return (
        (nounDue ? 9 : isSubject || inList ? 7.5 : afterNoun ? 3 : 5) +
        suitability(sense.id, context) -
        (sense.standIn ? 0.3 : 0)
      );
    case 'verb':
      if (sense.frame === 'suffer' && next?.candidates.some(isAnimal) && isRaid(context.afterNext)) return 11.2;
      // Without its accent, trồng is also "in".
      if (
        tongue === 'vi' &&
        workOf(candidate) === 'grow' &&
        (!nounDue || workOf(previous) === 'chore') &&
        next?.candidates.some(isEdible) &&
        !couldBe(next, 'scenery')
      )
        return 11.5;
      return (
        verbFitness(context) + (sense.frame === 'move' ? -0.1 : 0) + (candidate.implies && tongue === 'vi' ? -0.2 : 0)
      );
    case 'modifier':
      // Without its accent, "chuối mà…" would be ghost bananas.
      if (
        previous &&
        (isEdible(previous) || next?.candidates.some(isAnimal)) &&
        couldBe(match, 'link') &&
        !context.closesClause
      )
        return 2;
      return isModifying(context) ? 10 : hasFrame(previous, 'be') && !sense.art.variant ? 9.5 : 2;
    case 'classifier':
      if (afterNoun || (workOf(previous) === 'keep' && match.candidates.some(isAnimal) && match.text !== 'con'))
        return 2;
      // "Trai vit" is a duck farm, for a duck is no fruit.
      if (match.candidates.some((one) => workOf(one) === 'farm') && next?.candidates.some(isAnimal)) return 2;
      if (couldBe(next, 'thing', 'part') && (nounNext || !couldBe(match, 'thing', 'verb', 'with'))) return 10;
      return couldBe(next, 'unknown') && (match.text.toLowerCase() === 'con' || !couldBe(match, 'thing', 'player'))
        ? 8
        : 1;
    case 'a':
    case 'the':
    case 'many':
      if (tongue === 'en' && couldBe(next, 'number')) return 10.5;
      return nounNext || (tongue !== 'vi' && couldBe(next, ...ADJECTIVES, 'unknown', 'scenery', 'place')) ? 10.5 : 4;
    case 'number':
      if (couldBe(next, 'quality', 'difficulty') && couldBe(context.afterNext, 'unit') && tongue === 'en') return 12;
      return couldBe(next, 'unit') || is(previous, 'number') ? 12 : nounNext && !afterNoun ? 8 : 3;
    case 'unit':
      // "Collects 5 hearts" counts things, and "with 5 hearts" lives.
      if (couldBe(match, 'thing') && isObject) return 0;
      return context.afterNumber || (opensClause && (next?.text === ':' || couldBe(next, 'number'))) ? 13 : 0;
    case 'place':
      if (
        isLocative &&
        !(
          sense.faint &&
          tongue === 'en' &&
          (nounNext || couldBe(next, 'them', 'the')) &&
          !couldBe(next, 'verb', 'place')
        )
      )
        return 12;
      if (sense.faint)
        return couldBe(next, 'scenery') && tongue !== 'vi' && !/^(back|home)$/i.test(next?.text ?? '')
          ? 11
          : is(previous, 'scenery', 'other-kind')
            ? 11
            : 0;
      return isWanted || (isSubject && couldBe(match, 'thing') && nounDue && !is(governor, 'thing', 'unknown'))
        ? 3
        : 9.5;
    case 'season':
      return isObject && couldBe(match, 'thing') && !couldBe(next, 'place') ? 3 : 9.5;
    case 'palette':
      if (couldBe(next, 'colours') || is(previous, 'colours')) return 14;
      return sense.faint ? 0 : couldBe(match, 'player') || (isSubject && nounDue && couldBe(match, 'thing')) ? 6 : 9.5;
    case 'hat':
      return isOwned || is(governor, 'in') ? 12 : 3;
    case 'lack':
      return isOwned ? 12 : 5.5;
    case 'ability':
    case 'idea':
    case 'given':
      // Whoever "fights with a sword" is not fighting it.
      if (sense.is === 'ability' && !candidate.plural && / with$/.test(governor?.phrase ?? '')) return 12;
      // One sword that is found is the hero's own.
      if (sense.is === 'ability' && isWanted && tongue === 'en' && !candidate.plural && is(previous, 'a', 'the'))
        return 12;
      if (
        couldBe(match, 'thing') &&
        (isObject || (isSubject && !isOwned && !candidate.plural) || isLyingAbout(candidate, context))
      )
        return sense.is === 'idea' && sense.idea === 'chase' && !candidate.plural && !isWanted && tongue === 'en'
          ? 12
          : 3;
      if (couldBe(match, 'verb', 'quality', 'classifier') && nounNext && !hasFrame(governor, 'hold')) return 5.5;
      return isOwned ? 12 : couldBe(match, 'thing') ? 10.8 : 7.6;
    case 'feel':
      return couldBe(match, 'quality') && (nounNext || couldBe(next, 'lack', 'season')) ? 2 : 9.9;
    case 'part':
      if (sense.faint)
        return context.isRefused || next?.text === 'are' || (is(previous, 'the') && hasFrame(governor, 'be')) ? 9.5 : 2;
      return couldBe(match, 'verb') && !nounDue ? 6.5 : 9.5;
    case 'scenery':
      return isWanted || (tongue === 'vi' && couldBe(match, 'thing', 'verb')) ? 4 : 9.5;
    case 'quality':
      return tongue === 'vi' ? (afterNoun ? 8 : 3) : nounNext && !couldBe(next, 'verb') ? 9.8 : 3;
    case 'difficulty':
      return is(previous, 'very', 'fairly') || !couldBe(next, 'verb') ? 7.2 : 6;
    case 'in':
      return couldBe(next, 'place', 'season') ||
        (tongue !== 'en' && couldBe(next, 'other-kind', 'kind', 'palette', 'scenery'))
        ? 11
        : 7;
    case 'with':
      // Without its accent, "co" is also a stork.
      return opensClause && match.text.toLowerCase() === 'co' && couldBe(next, 'thing', 'many', 'number') ? 11 : 7;
    case 'which':
      return previous === undefined || is(previous, 'a', 'the') ? 4 : 7;
    case 'link':
    case 'for':
    case 'and':
      return context.closesClause || (is(previous, 'not') && couldBe(match, 'thing')) ? 4 : 7;
    case 'player':
      return couldBe(next, 'verb') && !afterNoun ? 7.8 : 6;
    case 'as':
      return couldBe(next, 'difficulty') ? 0 : 7;
    case 'very':
      return couldBe(next, 'difficulty') ? 10 : 4;
    case 'game':
    case 'famous':
      return 12;
    case 'kind':
      // Without accents, "thu thap" is likelier to collect than a tower defence, and "dua" a coconut than a race.
      if (
        tongue === 'vi' &&
        bare(match.text) === match.text &&
        match.text.toLowerCase() !== candidate.phrase &&
        couldBe(match, 'thing', 'verb')
      )
        return next?.candidates.some(isVehicle) ||
          (is(previous, 'game') && !nounNext && !couldBe(next, 'many', 'number'))
          ? 12
          : 2;
      // "Shoots space invaders" and "rescues survivors" name no kind of game.
      return sense.kind !== 'platformer' && isObject && couldBe(match, 'thing') ? 4 : 12;
    case 'other-kind':
      // "Football" is a sport, but "a football" is a ball.
      return isObject ||
        (sense.nearest &&
          couldBe(match, 'thing') &&
          (nounDue || candidate.plural || hasFrame(governor, 'hold') || is(governor, 'and')))
        ? 4
        : 9.5;
    case 'filler':
      return 5.5;
    default:
      return 7;
  }
}

/** Whether swords, bombs or keys are things in the level: "collects coins and keys", "a cave full of bombs". */
function isLyingAbout(
  { sense, plural }: Candidate,
  { tongue, governor, listGovernor, afterFeature }: Context,
): boolean {
  if (afterFeature || (!plural && tongue !== 'vi')) return false;
  if (sense.is === 'idea' && sense.idea !== 'keys' && sense.idea !== 'chase') return false;
  if (hasFrame(listGovernor, 'collect', 'steal', 'avoid', 'touch')) return true;
  if (sense.is !== 'ability') return false;
  const isCarried =
    /^(with|w|có|bằng|với)$/.test(governor?.phrase ?? '') || hasFrame(governor, 'hold', 'wish', 'fight');
  return !isCarried && !is(listGovernor, 'not') && !is(governor, 'not');
}

function verbFitness({ previous, next, afterNoun, nounDue, nounNext, inList, opensClause, tongue }: Context): number {
  const objectNext = nounNext || couldBe(next, 'a', 'the', 'many', 'number', 'over');
  if (nounDue) return hasFrame(previous, 'be') ? 8 : 3;
  if (afterNoun || is(previous, 'player', 'them', 'which', 'filler') || (tongue === 'en' && is(previous, 'to'))) {
    return objectNext ? 10.5 : 9;
  }
  if (objectNext) return 8.5;
  if (opensClause && /^(everywhere|khắp nơi)$/i.test(next?.text ?? '')) return 4;
  return inList || (opensClause && couldBe(next, 'verb')) ? 4 : 6;
}

/** Modifiers stand before their noun in English and after it in Vietnamese. */
function isModifying({ tongue, match, next, afterNoun, previous }: Context): boolean {
  if (tongue === 'vi') return afterNoun || is(previous, 'hat', 'place');
  if (tongue === 'abroad' && afterNoun) return true;
  if (match.possessive || (couldBe(match, 'season') && couldBe(next, 'place', 'scenery'))) return false;
  if (/^giant$/i.test(match.text) && couldBe(next, 'place', 'scenery')) return true;
  if (couldBe(match, 'thing'))
    return couldBe(next, 'thing', 'modifier', 'hat') && !couldBe(next, 'verb', 'filler', 'game');
  return couldBe(next, 'thing', 'unknown', 'part', 'hat', ...ADJECTIVES);
}

/** Tells apart things that are spelt alike without diacritics: "con bo" is a cow, "an bo" an avocado. */
function suitability(id: string, { previous, governor, listGovernor, tongue }: Context): number {
  // Abroad the verb may come after its object, so the one before says nothing.
  if (tongue === 'abroad') return 0;
  const work = workOf(listGovernor);
  if (work === 'keep') return categoryOf(id) === 'animal' ? 0.2 : 0;
  if (work === 'grow' && previous?.phrase !== 'con') return isEdible({ sense: { is: 'thing', id } }) ? 0.2 : 0;
  const wantsLively = previous?.phrase === 'con' || previous?.phrase === 'chú' || !hasFrame(governor, 'collect');
  return isLively(id) === wantsLively ? 0.1 : 0;
}

function workOf(word: Candidate | undefined): string | undefined {
  return word?.implies?.is === 'farming' ? word.implies.as : undefined;
}

/** The next item of "nuôi dê với cừu". */
function isKeptNext({ previous, beforeLast, match }: Context): boolean {
  const isJoined = is(previous, 'and') || previous?.phrase === 'với';
  return (
    isJoined && beforeLast !== undefined && isAnimal(beforeLast) && /^(cuu|bo|de|ga|tho|lon|trau)$/.test(match.text)
  );
}

function isRaid(match: Match | undefined): boolean {
  return match?.candidates.some(({ sense }) => sense.is === 'verb' && HOSTILE.includes(sense.frame)) ?? false;
}

function isAnimal({ sense }: Candidate): boolean {
  return sense.is === 'thing' && categoryOf(sense.id) === 'animal';
}

function isVehicle({ sense }: Candidate): boolean {
  return sense.is === 'thing' && categoryOf(sense.id) === 'vehicle';
}

function isEdible({ sense }: Pick<Candidate, 'sense'>): boolean {
  return sense.is === 'thing' && /^(food|plant)$/.test(categoryOf(sense.id) ?? '');
}

/** Finishes the meanings that context switches on or off. */
function settle(candidate: Candidate, context: Context): Candidate & Pick<Term, 'picture'> {
  const { sense } = candidate;
  const { previous, next, tongue } = context;
  // A wibble is no "wobble": where a noun is due, a respelling has to give one.
  const isNounDue = (context.nounDue && !hasFrame(previous, 'be')) || is(previous, 'with');
  if (
    candidate.guessed &&
    isNounDue &&
    context.closesClause &&
    !candidate.implies &&
    (sense.is === 'verb' || sense.is === 'quality')
  )
    return { ...candidate, sense: { is: 'unknown' } };
  // Mrs Patel is not pastel.
  if (candidate.guessed && /^(mr|mrs|ms|miss|dr)$/.test(previous?.phrase ?? ''))
    return { ...candidate, sense: { is: 'unknown' } };
  if (sense.is === 'ability' || sense.is === 'idea') return settleFeature(candidate, context);
  const isIdle =
    (sense.is === 'palette' || (sense.is === 'place' && tongue === 'vi')) &&
    sense.faint &&
    fitness(candidate, context) === 0;
  // After "his" or "my", a mummy is a mother.
  if (sense.is === 'thing' && sense.id === 'mummy' && isPossessive(previous))
    return { ...candidate, sense: { is: 'thing', id: 'mother' } };
  // Where a noun is due, a word that is listed only as a colour or a place is a noun with no picture.
  const isMisplaced =
    sense.is === 'modifier'
      ? !isModifying(context) && !couldBe(next, 'and', 'comma', 'place')
      : isIdle && sense.is === 'place';
  if (isMisplaced && hasFrame(context.governor, 'collect', 'avoid')) return { ...candidate, sense: { is: 'unknown' } };
  if (isIdle || (sense.is === 'unknown' && FACE.test(candidate.phrase)))
    return { ...candidate, sense: { is: 'filler' } };
  // "Like Mario" names a kind of game, but "Mario collects cheese" asks for a hero.
  const acts =
    hasFrame(previous, 'become', 'be', 'rescue') ||
    (couldBe(next, 'verb') && next?.text !== 'meets' && !is(previous, 'like'));
  return sense.is === 'famous' && acts
    ? { ...candidate, sense: { is: 'thing', id: sense.standIn, standIn: true } }
    : candidate;
}

/** In "water balloons" and "collects water" the word is no feature of the level. */
function settleFeature(candidate: Candidate, context: Context): Candidate & Pick<Term, 'picture'> {
  const { match, next, tongue, governor, nounNext } = context;
  const isWord = candidate.sense.is === 'idea' && !candidate.plural && !candidate.phrase.includes(' ');
  const describes = tongue === 'en' && nounNext && !couldBe(next, 'verb', 'place', ...FEATURES);
  if (isWord && (describes || (hasFrame(governor, 'collect') && !context.afterFeature)))
    return { ...candidate, sense: { is: 'unknown' } };
  const [picture] = match.candidates.flatMap(({ sense }) => (sense.is === 'thing' ? [sense.id] : []));
  return { ...candidate, picture };
}
