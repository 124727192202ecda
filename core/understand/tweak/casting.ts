import { ALLOWED } from '../../suggest/choices.ts';
import { categoryOf, isLively } from '../nouns.ts';
import type { Clause } from './clauses.ts';
import { COMMANDS, has, is, SLIGHT, type Word } from './cue.ts';
import { hearDress } from './dress.ts';
import { farmRoleOf } from './farming.ts';
import { countOf, naturalRole, wishOf } from './newcomers.ts';
import { isKnown, pictureOf, whoIs } from './nouns.ts';
import { hearSwap } from './swaps.ts';
import type { Talk } from './talk.ts';
import { isBuilt } from './towers.ts';

/** Hears a clause about who is in the game and how they look. Returns whether it was one. */
export function hearCast(clause: Clause, talk: Talk): boolean {
  const { words } = clause;
  // "We played it at the zoo with a friend" asks for nobody.
  if (has(words, 'story') && !has(words, ...COMMANDS, 'dislike', 'not', 'instead', 'instead-of')) return false;
  const nouns = words.filter((word, at) => is(word, 'noun') && !isOnlyMentioned(words, at));
  const isRefusal = has(words, 'remove', 'dislike', 'off', 'not') && !has(words, 'why');
  return (
    hearSwap(clause, nouns, talk) ||
    hearDress(clause, nouns, isRefusal, talk) ||
    (isRefusal ||
    is(
      words.find((word) => !is(word, ...SLIGHT)),
      'instead-of',
    )
      ? hearRemoval(clause, nouns, talk)
      : hearAddition(clause, nouns, talk))
  );
}

/** "Like a kangaroo" and "on her feet" ask for neither. */
function isOnlyMentioned(words: readonly Word[], at: number): boolean {
  const lead = words.slice(0, at).findLastIndex((word) => !is(word, ...SLIGHT));
  const isWhere =
    is(words[lead], 'in') && !is(words[lead - 1], 'add', 'wish', 'swap') && !words[at]?.member && !words[at]?.role;
  const isLikened =
    words.slice(1, at).some((word) => is(word, 'like')) && !has(words.slice(0, at), 'add', 'swap', 'become');
  return isWhere || isLikened || is(words[lead], 'like', 'than');
}

function hearRemoval(clause: Clause, nouns: Word[], talk: Talk): boolean {
  const { words } = clause;
  const isMissed =
    nouns.length > 0 && has(words, 'not') && words.some((word) => /^there/i.test(word.text)) && !has(words, 'wish');
  if (isMissed) return hearAddition(clause, nouns, talk);
  // "The bats don't do anything" asks for nothing to go.
  const denial = words.findIndex((word) => is(word, 'not'));
  if (
    !has(words, 'remove', 'dislike', 'off', 'instead-of') &&
    has(words.slice(denial), 'unknown', 'deed', 'idle') &&
    !has(words.slice(denial), 'noun', 'them')
  )
    return false;
  // In "the rabbit never arrives", what is denied is not the rabbit.
  const isSubject = nouns.length > 0 && nouns.every((noun) => words.indexOf(noun) < denial);
  if (
    isSubject &&
    !has(words, 'remove', 'dislike', 'off') &&
    !has(words.slice(denial), 'wish') &&
    words.length > denial + 1
  )
    return false;
  const object = words.findIndex((word, at) => at > denial && is(word, 'them'));
  if (denial >= 0 && nouns.length === 0 && has(words.slice(denial, Math.max(object, 0)), 'to')) return false;
  // Nor is the subject of "the dogs drop coins" to go, or of "I can't stop".
  const verb = words.findIndex((word) => is(word, 'remove'));
  const isDoer = nouns.some((noun) => words.indexOf(noun) < verb) && has(words.slice(verb), 'noun');
  if (isDoer || is(words[verb - 1], 'cant')) return false;
  const others = nouns.filter((noun) => whoIs(noun).role !== 'hero');
  const subjects =
    nouns.length > 0
      ? (others.length > 0 ? others : nouns).map(whoIs)
      : has(words, 'them', 'it', 'he')
        ? talk.subjectsOf(clause)
        : [];
  const isFeeling = has(words, 'dislike') && !has(words, 'remove');
  const last = talk.lastNamed;
  const meant =
    subjects.length === 0 && last && has(words, 'remove') && !has(words, 'unknown') ? [whoIs(last)] : subjects;
  for (const who of meant) talk.hear(clause, { ask: 'remove', who }, isFeeling ? 'complaint' : 'command');
  return meant.length > 0;
}

/** A thing that only belongs to some other remark, as in "I could win with one hand". */
function isIncidental(noun: Word, words: readonly Word[]): boolean {
  const at = words.indexOf(noun);
  const lead = words.slice(0, at).findLast((word) => !is(word, ...SLIGHT, 'number'));
  // "Each child" and "the sun" are taken to be there already.
  const isDefinite = /^(the|each|every|his|her|their)$/i.test(words[at - 1]?.text ?? '');
  if (isDefinite && !noun.role && !is(lead, 'add', 'deed') && !has(words, 'instead', 'finale', 'also')) return true;
  const isVerbal = is(lead, 'unknown') || /\bto$/i.test(words[at - 1]?.text ?? '');
  if (isVerbal && !isLively(pictureOf(noun)) && !has(words, 'add', 'deed')) return true;
  return (
    !isLively(pictureOf(noun)) &&
    is(lead, 'with', 'from', 'for', 'off', 'by') &&
    !has(words, 'add', 'deed', 'game', 'instead', 'measure')
  );
}

function hearAddition(clause: Clause, named: Word[], talk: Talk): boolean {
  const { words } = clause;
  const isAsked = has(words, ...COMMANDS, 'direction', 'also', 'why', 'instead', 'finale', 'not', 'praise');
  if (!isAsked && has(words, 'unknown', 'be', 'story', 'me', 'he')) return false;
  if (words.filter((word) => is(word, 'unknown')).length > 2) return false;
  if (words.some((word) => /^looks? like$/i.test(word.text))) return false;
  const isFarm = talk.scene.kind === 'farm';
  const last = talk.lastNamed;
  // "She loves melons, can we grow them?"
  const isEcho = isFarm && named.length === 0 && talk.heard.length === 0 && !has(words, 'unknown', 'not');
  const isPut = has(words, 'add') || words.some(({ text }) => /^(put|have)$/i.test(text));
  const nouns = isEcho && isPut && last && !isKnown(last) ? [last] : named;
  const fresh = nouns.filter(
    (noun) =>
      (!isKnown(noun) && !isIncidental(noun, words)) || (noun.role && noun.member && noun.role !== noun.member.role),
  );
  const wanted =
    fresh.length > 0
      ? fresh
      : nouns.filter(
          (noun) =>
            whoIs(noun).role !== 'hero' &&
            !has(words, 'unknown') &&
            (has(words, 'add', 'why', 'not', 'finale', 'direction') || (!noun.member && !has(words, 'the'))),
        );
  const said = nouns.find((noun) => noun.role && !pictureOf(noun) && noun.role !== 'hero')?.role;
  for (const noun of wanted) {
    const at = words.indexOf(noun);
    const picture = pictureOf(noun);
    const deed = (words.slice(0, at).findLast((word) => is(word, 'deed')) ?? words.find((word) => is(word, 'deed')))
      ?.role;
    const isLast = has(words, 'finale') || words.some((word) => is(word, 'ordinal') && word.value === -1);
    const isPerson =
      categoryOf(picture) === 'person' &&
      /^(prince|princess|mother|father|baby|grandmother|grandfather|girl|boy)/.test(picture ?? '');
    const usual =
      deed === 'enemy' && !isLively(picture)
        ? 'hazard'
        : (deed ??
          noun.member?.role ??
          (isBuilt(picture, talk.scene) ? 'tower' : isPerson ? 'friend' : naturalRole(picture)));
    const role = isFarm
      ? farmRoleOf(noun, words)
      : (noun.role ?? said ?? (isLast && usual === 'enemy' ? 'boss' : usual));
    if (!role) talk.hear(clause, { ask: 'unsupported' });
    if (!role || role === 'hero') continue;
    const wish = wishOf(noun, role, talk);
    const count = wish && role !== 'boss' && role !== 'friend' ? countOf(noun, words, talk) : undefined;
    const counted = wish && count ? { ...wish, count } : wish;
    const isReplacing = wish && has(words, 'instead') && !talk.heard.some(({ request }) => request.ask === 'remove');
    talk.hear(
      clause,
      isReplacing ? { ask: 'swap', who: { role }, to: wish } : { ask: 'add', role, ...(counted && { wish: counted }) },
    );
    if (
      isFarm &&
      wish &&
      words.some((word, index) => is(word, 'only') && is(words[index + 1], 'add') && words[index + 1]?.role)
    )
      talk.hear(clause, { ask: 'remove', who: { role, except: [wish.art.id] } });
    if (deed === 'friend' && ALLOWED[talk.scene.kind].goals.includes('rescue'))
      talk.hear(clause, { ask: 'goal', value: 'rescue', wanted: true }, 'complaint');
  }
  return wanted.length > 0;
}
