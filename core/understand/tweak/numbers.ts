import { ALL_THE_WAY, levelIn, numberIn, readAmount } from './amounts.ts';
import type { Clause } from './clauses.ts';
import { COMMANDS, has, is, isBoredom, type Scale, type Word } from './cue.ts';
import { type Amount, Measure, type Who } from './request.ts';
import { HERO, type Heard, type Talk } from './talk.ts';

const COUNTED: readonly Scale[] = ['lives', 'levels', 'health'];
const WHOLE_GAME: readonly Measure[] = ['jump', 'lives', 'levels', 'difficulty'];
/** An enemy that is said to fall in no more hits than this is too weak. */
const FEW_HITS = 3;

interface Leaning {
  sign: number;
  force: Heard['force'];
}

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
  if (scale === 'size' || scale === 'light') return hearLook(clause, scale, leaning.sign, subjects, talk);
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
  if (!amount || (of === 'levels' && amount.how === 'exactly' && has(words, 'number') && is(counted, 'noun')))
    return false;
  const force = of === 'difficulty' && leaning.force === 'complaint' ? 'vague' : leaning.force;
  if (WHOLE_GAME.includes(of)) talk.hear(clause, { ask: 'number', of, amount }, force);
  else
    for (const who of subjects.length > 0 ? subjects : [usualSubject(of, amount, clause, talk)])
      talk.hear(clause, { ask: 'number', of, who, amount }, force);
  return true;
}

/** Whatever cannot be done about a ledge or a gap, a higher jump mends. */
function outOfReach(words: readonly Word[]): Word | undefined {
  const terrain = words.find((word) => is(word, 'terrain') && word.scale === 'jump');
  return terrain && has(words, 'cant') && !has(words, 'why') ? { ...terrain, is: 'trouble', sign: 1 } : undefined;
}

/** "They die in one hit" is a complaint, and "they should die in one hit" says how much health they have. */
function hearSturdiness(clause: Clause, subjects: Who[], talk: Talk): boolean {
  const { words } = clause;
  const at = numberIn(words);
  const isHits = words[at + 1]?.scale === 'health' || is(words[at + 1], 'times');
  const hits = isHits ? words[at]?.value : undefined;
  const isQuick = words.some((word) => /^(seconds?|secs?|giây)$/i.test(word.text));
  const foe = subjects.find(({ role }) => role !== 'hero');
  // "I died ten times" counts deaths.
  const isOver = has(words, 'dies') || (isQuick && foe?.role === 'boss' && !has(words, ...COMMANDS));
  if (!isOver || (hits === undefined ? !isQuick : !foe && is(words[at + 1], 'times'))) return false;
  const isAsked = hits !== undefined && has(words, ...COMMANDS);
  const amount: Amount = isAsked
    ? { how: 'exactly', value: hits }
    : { how: 'steps', value: foe && hits !== undefined && hits > FEW_HITS ? -1 : 1 };
  talk.hear(clause, { ask: 'number', of: 'health', who: foe ?? HERO, amount }, isAsked ? 'command' : 'complaint');
  return true;
}

/** Which way "fast" points: up in "make it fast" and "not fast enough", down in "too fast" and "it is fast". */
function leaningOf(quality: Word, words: readonly Word[], talk: Talk): Leaning | undefined {
  const at = words.indexOf(quality);
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  const own = quality.sign ?? 1;
  const isDenied = has(before, 'not', 'cant');
  const isWish = has(before, ...COMMANDS) || before.some(({ text }) => text === ':' || text === '=');
  const command = (sign: number): Leaning => ({ sign, force: 'command' });
  const complaint = (sign: number): Leaning => ({ sign, force: 'complaint' });
  const near = before.findLast((word) => !is(word, 'bit', 'much', 'very', 'number', 'percent', 'idle'));
  const isVietnamese = talk.reading.language === 'vi';
  if (is(near, 'direction') && !(isVietnamese && near?.sign === 1)) return command(own * (near?.sign ?? 1));
  if (quality.blames && !has(after, 'er'))
    return isWish && !isDenied && !has(before, 'why') ? command(own) : complaint(-own);
  if (has(words, 'enough')) return isDenied ? complaint(own) : isWish ? command(own) : undefined;
  const isExcess =
    has(before, 'too') || before.some((word) => /^far too$/i.test(word.text)) || (isVietnamese && has(after, 'too'));
  if (isExcess && !quality.compares && !has(after, 'er')) return isDenied ? command(-own) : complaint(-own);
  const compares =
    quality.compares ||
    has(after, 'er', 'most') ||
    (isVietnamese && has(after, 'add', 'also', 'factor', 'times', 'percent')) ||
    (isVietnamese && has(after, 'only') && !has(before, 'only'));
  // "The bats are faster than me."
  if (compares && has(before, 'be') && has(after, 'than') && !isWish && !isDenied) return complaint(-own);
  if (compares) return has(before, 'not') && !has(before, 'why') ? undefined : command(own);
  if ((numberIn(words) >= 0 && !has(before, 'be', 'not')) || has(words, 'factor', 'percent', 'times'))
    return command(own);
  if (isDenied)
    return isWish || has(before, 'very', 'as') || /^(đừng|dung)$/i.test(near?.text ?? '')
      ? command(-own)
      : complaint(own);
  if (isWish && !has(before, 'why')) return command(own);
  const isRemark =
    has(before, 'be', 'why', 'bit') ||
    has(after, 'like') ||
    before.some((word) => /^(it.?s|so)$/i.test(word.text)) ||
    (has(before, 'noun', 'he', 'them', 'it', 'me', 'game') &&
      (has(before, 'very') || (own < 0 && quality.scale !== 'difficulty')));
  return isRemark && !has(after, 'bit') ? complaint(-own) : command(own);
}

function directionOf(words: readonly Word[], measure: Word | undefined, talk: Talk): Leaning | undefined {
  const command = (sign: number): Leaning => ({ sign, force: 'command' });
  const direction = words.findLast((word) => is(word, 'direction') || (is(word, 'much') && /^far/i.test(word.text)));
  if (has(words, 'enough') && has(words, 'not')) return { sign: 1, force: 'complaint' };
  if (has(words, 'too') && measure && has(words, 'much')) return { sign: -1, force: 'complaint' };
  if (direction)
    return has(words, 'not') && !has(words, 'why')
      ? undefined
      : command(direction.sign ?? (/more$/i.test(direction.text) ? 1 : -1));
  const most = words.find((word) => is(word, 'most'));
  if (most) return command(most.sign ?? 1);
  if (has(words, 'factor') && !has(words, 'remove')) return command(0);
  if (has(words, 'remove', 'off')) return command(-1);
  // "Only five levels?"
  const end = words.at(-1);
  const isAmazed =
    /^(à|hả|sao)$/i.test(end?.text ?? '') || (talk.reading.text[end?.end ?? 0] === '?' && !has(words, ...COMMANDS));
  if (has(words, 'only') && isAmazed) return { sign: 1, force: 'complaint' };
  // "I only have 3 lives."
  if (
    has(words, 'only') &&
    (has(words, 'why') ||
      (words.some((word) => /^(have|has|got)$/i.test(word.text)) &&
        !words.some((word) => /^(should|want|can|let)/i.test(word.text))))
  )
    return { sign: 1, force: 'complaint' };
  return command(
    Number(
      has(words, 'add') ||
        words.some((word) => is(word, 'er') && !/^l[aạ]i$/i.test(word.text)) ||
        (measure !== undefined && has(words, 'wish') && is(words[words.indexOf(measure) - 1], 'some')) ||
        (has(words, 'also') && numberIn(words) >= 0 && /nữa|nua/.test(words.at(-1)?.text ?? '')),
    ),
  );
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

function usualSubject(of: Measure, { how, value }: Amount, { words, after }: Clause, talk: Talk): Who {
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
  const isSlower = of === 'speed' && value < (how === 'times' ? 1 : 0);
  const isFoeMeant = named?.role === 'enemy' && talk.heard.length + talk.kept.length === 0 && !has(words, 'game');
  if (isSlower && isFoeMeant) return named;
  if (isSlower || (of === 'speed' && has(words, 'game', 'it'))) return {};
  return HERO;
}

function hearTrouble(clause: Clause, trouble: Word, subjects: Who[], talk: Talk): boolean {
  const amount: Amount = { how: 'steps', value: trouble.sign ?? 0 };
  const { words } = clause;
  const foes = has(words, 'noun', 'them', 'he') ? subjects.filter(({ role }) => role !== 'hero') : [];
  const hear = (of: Measure, who: Who | undefined, force: Heard['force']): void =>
    talk.hear(clause, { ask: 'number', of, ...(who && { who }), amount }, force);
  if (trouble.role === 'hero') hear('speed', HERO, 'vague');
  else if (trouble.role) talk.hear(clause, { ask: 'remove', who: { role: trouble.role } });
  else if (trouble.scale === 'light') hearLook(clause, 'light', 1, [], talk);
  else if (trouble.scale === 'jump' || trouble.scale === 'lives') hear(trouble.scale, undefined, 'vague');
  else if (trouble.scale === 'count' && subjects.length === 0) hear('count', { role: 'enemy' }, 'vague');
  else if (trouble.scale === 'count') for (const who of subjects) hear('count', who, 'complaint');
  else if (trouble.scale === 'speed' && foes[0] && has(words, 'dies'))
    talk.hear(clause, { ask: 'number', of: 'health', who: foes[0], amount: { how: 'steps', value: 1 } }, 'complaint');
  else if (trouble.scale === 'speed') hear('speed', foes[0] ?? { role: 'enemy' }, 'vague');
  else if (trouble.scale === 'health') {
    const last = talk.lastNumber;
    hear(
      'health',
      (has(words, 'noun', 'me', 'he', 'them') ? subjects[0] : last?.who) ??
        (amount.value > 0 ? HERO : { role: 'boss' }),
      has(words, 'noun') ? 'complaint' : 'vague',
    );
  } else if (foes[0]?.role === 'boss') hear('health', foes[0], 'vague');
  else if (trouble.scale === 'levels') hear('levels', undefined, 'complaint');
  else if (foes[0]?.role && amount.value < 0 && foes[0].role !== 'pickup')
    hear(foes[0].role === 'hazard' ? 'count' : 'speed', foes[0], 'vague');
  else if (foes[0] && isBoredom(trouble)) talk.hear(clause, { ask: 'swap', who: foes[0] }, 'vague');
  else hear('difficulty', undefined, 'vague');
  return true;
}

function hearLook(clause: Clause, scale: 'size' | 'light', sign: number, subjects: Who[], talk: Talk): boolean {
  if (scale === 'light')
    talk.hear(clause, { ask: 'palette', value: sign > 0 ? 'natural' : 'night', wanted: true }, 'complaint');
  else if (subjects.length === 0)
    talk.hear(clause, { ask: 'unsupported' }, has(clause.words, ...COMMANDS) ? 'command' : 'vague');
  else
    for (const who of subjects)
      talk.hear(clause, { ask: 'dress', who, art: { build: sign > 0 ? 'giant' : 'tiny' }, wanted: true });
  return true;
}
