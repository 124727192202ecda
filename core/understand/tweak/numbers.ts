import { ALL_THE_WAY, levelIn, numberIn, readAmount } from './amounts.ts';
import { signOf } from './arithmetic.ts';
import type { Clause } from './clauses.ts';
import { COMMANDS, has, is, type Scale, SLIGHT, type Word } from './cue.ts';
import { foeBefore } from './features.ts';
import { KIND_TWEAKS } from './knobs/lookup.ts';
import { directionOf, type Leaning, leaningOf } from './leaning.ts';
import { type Amount, Measure, type Who } from './request.ts';
import { HERO, type Talk } from './talk.ts';
import { hearLook, hearSturdiness, hearTrouble, outOfReach } from './troubles.ts';

const COUNTED: readonly Scale[] = ['lives', 'levels', 'health'];
const WHOLE_GAME: readonly Measure[] = ['jump', 'lives', 'levels', 'difficulty'];

/** Hears a clause about how much, how fast or how hard. Returns whether it was one. */
export function hearNumber(clause: Clause, talk: Talk): boolean {
  const { words } = clause;
  const level = levelIn(words);
  const quality =
    words.findLast((word) => is(word, 'quality') && word.scale !== 'count') ??
    words.find((word) => is(word, 'quality'));
  const trouble = words.find((word) => is(word, 'trouble')) ?? outOfReach(words);
  const measures = words.filter((word) => is(word, 'measure') && !(word.scale === 'levels' && (level || trouble)));
  // In "the number of levels", it is the levels that are counted.
  const measure = measures.find(({ scale }) => scale !== 'count') ?? measures[0];
  if (level === -1 && has(words, 'remove') && !has(words, 'noun', 'feature')) {
    talk.hear(clause, { ask: 'number', of: 'levels', amount: { how: 'plus', value: -1 } });
    return true;
  }
  const subjects = talk.subjectsOf(clause);
  const isExplained = quality?.compares || (quality?.scale === trouble?.scale && has(words, 'too'));
  if (trouble && !isExplained && !has(words, 'direction', 'remove'))
    return hearTrouble(clause, trouble, subjects, talk);
  if (!quality && hearSturdiness(clause, subjects, talk)) return true;
  const leaning = quality ? leaningOf(quality, words, talk) : directionOf(words, measure, talk);
  const scale = scaleOf(quality, measure, words, subjects, talk);
  if (!scale) return false;
  // "When it gets hard" is not how it is.
  const isSupposed = /^(when|until|if|khi|nếu)$/i.test(clause.after?.text ?? '') && !has(words, 'too');
  if (!leaning || (isSupposed && leaning.force === 'complaint')) return true;
  if (scale === 'size' || scale === 'light')
    return hearLook(clause, scale, leaning.sign, subjects.length > 0 ? subjects : stillMeant(clause, talk), talk);
  const of = Measure.safeParse(scale).data;
  if (!of) {
    talk.hear(
      clause,
      { ask: 'unsupported' },
      has(words, 'measure', 'feature', ...COMMANDS) && !quality?.blames ? 'command' : 'vague',
    );
    return true;
  }
  // Ledges and prizes that are too high ask for a higher jump.
  const isOfWorld = has(words, 'terrain') || subjects[0]?.role === 'pickup';
  const sign = of === 'jump' && isOfWorld && !has(words, 'measure') ? -leaning.sign : leaning.sign;
  const isReport = leaning.force !== 'command' && !has(words, 'percent');
  const amount =
    namedDifficulty(of, words, leaning) ??
    readAmount(isReport ? words.filter((word) => !is(word, 'number')) : words, sign, leaning.force !== 'command');
  // In "the level has two bats", it is not levels that are counted.
  const counted = words.slice(numberIn(words) + 1).find((word) => !is(word, 'the'));
  // "Three lives is absurd" does not ask for three, and does not say which way.
  const verdict = words.findLastIndex((word) => is(word, 'be'));
  if (
    !quality &&
    verdict > numberIn(words) &&
    numberIn(words) >= 0 &&
    has(words.slice(verdict), 'unknown') &&
    !has(words, ...COMMANDS)
  )
    return false;
  if (!amount || (of === 'levels' && amount.how === 'exactly' && has(words, 'number') && is(counted, 'noun')))
    return false;
  const force = of === 'difficulty' && leaning.force === 'complaint' ? 'vague' : leaning.force;
  // "Nhảy cao" is the measure and its quality in one.
  const owned = measure ?? (quality?.scale === 'jump' ? quality : undefined);
  const foe = (of === 'jump' || of === 'lives') && owned && foeWith(owned, words, talk);
  if (foe) talk.hear(clause, { ask: 'number', of: of === 'lives' ? 'health' : of, who: foe, amount }, force);
  else if (WHOLE_GAME.includes(of)) talk.hear(clause, { ask: 'number', of, amount }, force);
  else
    for (const who of subjects.length > 0 ? subjects : [usualSubject(of, amount, clause, talk)])
      talk.hear(clause, { ask: 'number', of, who, amount }, force);
  return true;
}

/** Whose it is in "make the frogs jump higher" and "give the boss 3 lives", but not in "the boss costs too many lives". */
function foeWith(measure: Word, words: readonly Word[], talk: Talk): Who | undefined {
  const at = words.indexOf(measure);
  const doer = words.slice(0, at).findLastIndex((word) => is(word, 'noun'));
  const isOwn = doer >= 0 && !has(words.slice(doer, at), 'unknown', 'the', 'to', 'for', 'deed', 'remove');
  return isOwn ? foeBefore(words, at, talk) : undefined;
}

/** The subject of "bigger" in "make the bats faster and bigger". */
function stillMeant({ words, after }: Clause, talk: Talk): Who[] {
  const last = talk.heard.at(-1);
  const isBare = is(after, 'and') && words.every((word) => is(word, ...SLIGHT, 'quality', 'bit', 'much', 'er'));
  return isBare && last ? talk.subjectsOf(last.clause) : [];
}

/** What is to change. A quality takes its meaning from what it is said of: a long jump, a long game. */
function scaleOf(
  quality: Word | undefined,
  measure: Word | undefined,
  words: readonly Word[],
  subjects: Who[],
  talk: Talk,
): Scale | undefined {
  const role = subjects[0]?.role;
  const isOfCast = has(words, 'noun', 'them', 'he') || (has(words, 'it') && role !== undefined);
  const echo = talk.lastNumber?.of ?? (has(words, 'it') ? talk.lastScale : undefined);
  if (!quality) {
    if (measure) return measure.scale;
    const factor = words.find((word) => is(word, 'factor'));
    if (factor?.scale) return factor.scale;
    if (has(words, 'feature', 'label', 'style', 'field')) return undefined;
    if (factor && has(words, 'game') && !has(words, 'noun', 'unknown')) return 'levels';
    // "Less smelly" counts nothing.
    if (
      words.some((word, at) => is(word, 'direction') && is(words[at + 1], 'unknown') && !has(words.slice(at), 'noun'))
    )
      return undefined;
    const isCounted = has(words, 'direction', 'number', 'factor', 'some', 'enough');
    // "I only met one dog" tells how it is.
    const isTold =
      has(words.slice(0, Math.max(numberIn(words), 0)), 'unknown', 'story') && !has(words, ...COMMANDS, 'direction');
    if (isTold) return undefined;
    if (has(words, 'noun'))
      return isCounted && role && role !== 'hero' && role !== 'boss' && !has(words, 'swap', 'instead-of', 'instead')
        ? 'count'
        : undefined;
    // "My mother, who is 82."
    const isFact = is(words[numberIn(words) - 1], 'be') && !has(words, ...COMMANDS);
    if (!isCounted || isFact || has(words, 'unknown')) return undefined;
    return echo ?? (has(words, 'them') || (talk.lastNamed && has(words, 'direction')) ? 'count' : undefined);
  }
  const isOfJump = measure?.scale === 'jump' || words.some((word) => is(word, 'terrain') && word.scale);
  switch (quality.scale) {
    case 'height':
      return measure?.scale ?? (isOfJump || !echo ? 'jump' : echo);
    case 'count':
      return isOfJump && !measure
        ? 'length'
        : (measure?.scale ?? (isOfCast || !echo || !COUNTED.includes(echo) ? 'count' : echo));
    case 'length':
      if (isOfJump) return 'jump';
      if (has(words, 'terrain') && talk.scene.kind in KIND_TWEAKS) return 'length';
      if (role === 'boss' || measure?.scale === 'health') return 'health';
      return measure?.scale === 'levels' || has(words, 'feature', 'noun') || levelIn(words) ? 'length' : 'levels';
    case 'size':
      return isOfJump ? 'jump' : measure?.scale === 'levels' ? 'length' : (measure?.scale ?? 'size');
    case 'power':
      return isOfJump
        ? 'jump'
        : has(words, 'feature')
          ? 'power'
          : isOfCast || (has(words, 'me') && !words.some(({ text }) => /\bit$/i.test(text))) || echo === 'health'
            ? 'health'
            : 'difficulty';
    case 'difficulty':
      if (isOfJump && quality.sign === 1 && has(words, 'too')) return 'difficulty';
      // With nobody named, "give them a challenge" is about the players.
      if (!has(words, 'noun') && !talk.lastNamed) return 'difficulty';
      if (!isOfCast || role === 'hero' || role === 'pickup' || role === 'friend') return 'difficulty';
      return role === 'boss' ? 'health' : role === 'hazard' ? 'count' : role ? 'speed' : 'difficulty';
    default:
      return quality.scale;
  }
}

/** "Make it hard" and "medium difficulty" name a level, which the resolver holds to the right side of the present one. */
function namedDifficulty(of: Measure, words: readonly Word[], { sign, force }: Leaning): Amount | undefined {
  if (of !== 'difficulty' || force !== 'command' || has(words, 'number', 'er', 'bit', 'direction', 'not', 'most'))
    return undefined;
  const quality = words.find((word) => is(word, 'quality'));
  if (quality?.compares) return undefined;
  const named = words.find((word) => is(word, 'measure') && word.value)?.value;
  if (named ?? !quality) return named && !has(words, 'noun', 'dislike') ? { how: 'exactly', value: named } : undefined;
  return { how: 'steps', value: sign * (has(words, 'very') ? ALL_THE_WAY : 2) };
}

function usualSubject(of: Measure, amount: Amount, { words, after }: Clause, talk: Talk): Who {
  const last = talk.heard.at(-1)?.request;
  const carriesOn =
    !has(words, 'game') &&
    (talk.lastNumber?.of === of ||
      (is(after, 'and', 'link') && !has(words, 'wish', 'add')) ||
      // "Dragon: half the health, twice the speed."
      (is(after, 'comma') && has(words, 'factor') && has(talk.heard.at(-1)?.clause.words ?? [], 'factor')) ||
      !has(words, 'measure', 'quality'));
  if (carriesOn && last && 'who' in last && last.who) return last.who;
  const named = talk.lastNamed && talk.whoIsMeant({ is: 'them', text: '', start: 0, end: 0 });
  if (of === 'count') return named ?? { role: 'enemy' };
  const isSlower = of === 'speed' && signOf(amount) < 0;
  const isFoeMeant = named?.role === 'enemy' && talk.heard.length + talk.kept.length === 0 && !has(words, 'game');
  if (isSlower && isFoeMeant) return named;
  if (isSlower || (of === 'speed' && has(words, 'game', 'it'))) return {};
  return HERO;
}
