import { HERO_SHOT } from '../../../kinds/action/cast.ts';
import { unitOf } from '../../../schema/catalogue/units.ts';
import { levelIn, readAmount, readDuration } from '../amounts.ts';
import type { Clause } from '../clauses.ts';
import { COMMANDS, has, is, SLIGHT, type Word } from '../cue.ts';
import { directionOf, type Leaning, leaningOf } from '../leaning.ts';
import { wishOf } from '../newcomers.ts';
import { isKnown, whoIs } from '../nouns.ts';
import type { Amount, Who } from '../request.ts';
import { abilityOf } from '../strength.ts';
import type { Talk } from '../talk.ts';
import { KIND_TWEAKS, leverFor } from './lookup.ts';
import { Aspect } from './table.ts';

interface Subject {
  topic?: string;
  who?: Who;
}

/** What a clause says, before it is known which aspect its subject has. */
interface Remark extends Leaning {
  aspects: [Aspect, turn: number][];
}

/** What is too hard should be slower or roomier. */
const HARDER: Remark['aspects'] = [
  ['speed', 1],
  ['size', -1],
];
const OWN_WORDS = ['topic', 'quality', 'trouble', 'setting'] as const;
const OFTEN = /often|frequent|xuyên|xuyen/i;
const REFUSALS = ['remove', 'not', 'off', 'dislike'] as const;

/** Hears a clause about one of the kind's own numbers. Returns whether it was one. */
export function hearKnob(clause: Clause, talk: Talk): boolean {
  const { words } = clause;
  const { kind } = talk.scene;
  if (!KIND_TWEAKS[kind] || has(words, 'label', 'kind') || isOfLevelsOrLives(words)) return false;
  const word = topicIn(words);
  const subject = subjectOf(clause, word, talk);
  const remark = subject && remarkIn(words, subject, talk);
  for (const [of, turn] of remark?.aspects ?? []) {
    const lever = leverFor(kind, { ...subject, of });
    const amount = lever && remark && amountIn(clause, { ...remark, sign: remark.sign * turn }, lever, talk);
    if (!amount) continue;
    talk.hear(clause, { ask: 'knob', ...subject, of, amount }, remark.force);
    return true;
  }
  return word !== undefined && is(word, 'topic') && hearRest(clause, word, talk);
}

function isOfLevelsOrLives(words: readonly Word[]): boolean {
  const isCounted = (word: Word, at: number): boolean =>
    word.scale === 'lives' ||
    (word.scale === 'levels' && !levelIn(words) && !isWhere(words, at) && !is(words[at - 1], 'the', 'all', 'for'));
  return words.some((word, at) => is(word, 'measure') && !word.topic && isCounted(word, at));
}

function isWhere(words: readonly Word[], at: number): boolean {
  return is(
    words.slice(0, at).findLast((word) => !is(word, ...SLIGHT, 'number')),
    'in',
    'than',
    'like',
  );
}

/** A thing comes before what it does, and a quality of its own before either: "the road is slippery". */
function topicIn(words: readonly Word[]): Word | undefined {
  const topics = words.filter((word, at) => word.topic && !(isWhere(words, at) && has(words, 'noun', 'feature')));
  return topics.find((word) => is(word, 'quality', 'trouble', 'setting')) ?? topics[0];
}

function subjectOf({ words }: Clause, word: Word | undefined, talk: Talk): Subject | undefined {
  const nouns = words.filter((each, at) => is(each, 'noun') && !each.topic && !isWhere(words, at));
  if (!nouns.every(isKnown) && !has(words, 'quality')) return undefined;
  const noun = nouns.find(isKnown) ?? (has(words, 'like') ? undefined : nouns[0]);
  const who = noun && whoIs(noun);
  if (words.some((each) => each.feature && !isTuned(each, words, talk)) && !is(word, ...OWN_WORDS)) return undefined;
  if (word) return { topic: word.topic, ...(who && { who }) };
  if (nouns.length > 0) return who && { who };
  if (has(words, 'he', 'field', 'terrain', 'given') || (has(words, 'me') && !has(words, 'trouble', 'it', 'game')))
    return undefined;
  if (talk.lastTopic && !has(words, 'game', 'everything', 'trouble', 'measure')) return { topic: talk.lastTopic };
  const isOfCast = talk.lastNamed ? !has(words, 'game', 'everything') : has(words, 'them') && !has(words, 'trouble');
  return isOfCast ? undefined : {};
}

/** "A longer boost" tunes what "no boost" and "add a boost" take and give. */
function isTuned(word: Word, words: readonly Word[], { scene }: Talk): boolean {
  const isHad = scene.abilities.some((ability) => ability === abilityOf(word));
  return word.topic !== undefined && isHad && has(words, 'quality', 'direction', 'factor', 'trouble', 'enough');
}

function remarkIn(words: readonly Word[], { topic }: Subject, talk: Talk): Remark | undefined {
  const quality =
    words.findLast((word) => is(word, 'quality') && word.scale !== 'count') ??
    words.find((word) => is(word, 'quality'));
  const measure = words.find((word) => is(word, 'measure') && word.scale !== 'levels');
  const trouble = words.find((word) => is(word, 'trouble'));
  const isNamed = words.some((word) => word.topic);
  const aspectsOf = ({ scale, text }: Word): Remark['aspects'] => {
    if (scale === 'speed' && OFTEN.test(text)) return [['rate', 1]];
    if (scale === 'difficulty') return isNamed ? HARDER : [];
    const aspect = Aspect.safeParse(scale === 'jump' ? 'height' : scale).data;
    return aspect ? [[aspect, 1]] : [];
  };
  if (trouble?.sign && !quality?.compares && !(quality && isNamed && has(words, 'too')))
    return { aspects: aspectsOf(trouble), sign: trouble.sign, force: trouble.topic ? 'complaint' : 'vague' };
  const leaning = quality ? leaningOf(quality, words, talk) : directionOf(words, measure, talk);
  // "A higher speed" is about speed.
  const said = measure && (!quality || ['height', 'count', 'size'].includes(quality.scale ?? '')) ? measure : quality;
  if (said) return leaning && { ...leaning, aspects: aspectsOf(said) };
  // "Less wobbly" and "đẹp hơn" count nothing.
  const isDescribed = words.some(
    (word, at) =>
      is(word, 'unknown') &&
      (!isNamed ||
        is(words[at + 1], 'er') ||
        is(words[at - 1], 'too') ||
        (is(words[at - 1], 'direction') && !words[at + 1]?.topic)),
  );
  if (!topic || !leaning || isDescribed) return undefined;
  if (readDuration(words, talk.quote(words), 0)) return { ...leaning, aspects: [['length', 1]] };
  const own = words.find((word) => is(word, 'setting') && word.topic)?.sign;
  const isDenied = has(words, ...REFUSALS) && !has(words, 'why', 'enough');
  if (isLacking(words)) return { sign: 1, force: 'complaint', aspects: [['count', 1]] };
  const sign = own ? (isDenied ? -own : own) : leaning.sign || (has(words, 'too') ? -1 : 0);
  const last = talk.heard.at(-1)?.request;
  const aspects: Remark['aspects'] = [[!isNamed && last?.ask === 'knob' ? last.of : 'count', 1]];
  // "A tail of 10."
  return {
    ...leaning,
    sign,
    aspects: has(words, 'number') && !has(words, 'direction') ? [...aspects, ['length', 1]] : aspects,
  };
}

/** "I have no time" and "there is no gold" ask for more, and not for none. */
function isLacking(words: readonly Word[]): boolean {
  const at = words.findIndex((word) => is(word, 'not'));
  return (
    /^(have|has|got|there (is|are)|there.?s)$/i.test(words[at - 1]?.text ?? '') && !has(words.slice(0, at - 1), 'wish')
  );
}

function amountIn({ words }: Clause, { sign, force }: Leaning, lever: string, talk: Talk): Amount | undefined {
  if (unitOf(lever).unit === 'seconds') {
    const duration = readDuration(words, talk.quote(words), sign);
    if (duration) return duration;
  }
  const isAllOrNothing = !has(words, 'quality', 'direction', 'number', 'factor', 'measure', 'some', 'enough', 'why');
  const isRefused = has(words, ...REFUSALS) || words.some((word) => is(word, 'setting') && word.sign === -1);
  if (isAllOrNothing && isRefused && sign <= 0) return { how: 'exactly', value: 0 };
  const isReport = force !== 'command' && !has(words, 'percent');
  return readAmount(isReport ? words.filter((word) => !is(word, 'number')) : words, sign, force !== 'command');
}

/** A ball or a basket can be another thing. Whatever else is wanted of a topic cannot be done. */
function hearRest(clause: Clause, word: Word, talk: Talk): boolean {
  const { words } = clause;
  const newcomer = words.find((each) => is(each, 'noun') && each.phrase && each.member?.role !== 'hero' && !each.role);
  const isTurned =
    (has(words, 'swap', 'instead', 'instead-of', 'be', 'wish', 'as') || word === words[0]) &&
    !has(words, 'add', 'in', 'quality');
  const wish = word.picture && isTurned && newcomer && wishOf(newcomer, 'pickup', talk);
  const to = wish && { art: wish.art, name: wish.name };
  if (to)
    talk.hear(
      clause,
      word.picture === HERO_SHOT ? { ask: 'shot', to } : { ask: 'swap', who: { fixture: word.picture }, to },
    );
  else if (
    has(words, 'feature', 'trouble') ||
    (has(words, 'noun') && words.findIndex((each) => is(each, 'noun')) < words.indexOf(word))
  )
    return false;
  else talk.hear(clause, { ask: 'unsupported' }, has(words, ...COMMANDS, 'quality', 'style') ? 'command' : 'vague');
  return true;
}
