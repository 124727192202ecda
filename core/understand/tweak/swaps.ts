import { isLively } from '../nouns.ts';
import type { Clause } from './clauses.ts';
import { COMMANDS, has, is, SLIGHT, type Word } from './cue.ts';
import { farmRoleOf } from './farming.ts';
import { countOf, naturalRole, wishOf } from './newcomers.ts';
import { isKnown, pictureOf, whoIs } from './nouns.ts';
import type { Who } from './request.ts';
import { HERO, type Talk } from './talk.ts';
import { isBuilt } from './towers.ts';

/** "The king is a beast" says what he is like, whereas "the king is a bear now" asks for one. */
function isFigurative(subject: Word, words: readonly Word[], talk: Talk): boolean {
  const isDecreed = has(words, ...COMMANDS, 'instead') || words.some(({ text }) => /^(be|now|[=:])$/i.test(text));
  return talk.reading.language === 'en' && subject.member !== undefined && !isDecreed;
}

export function hearSwap(clause: Clause, nouns: Word[], talk: Talk): boolean {
  const { words } = clause;
  const swap = (who: Who, newcomer: Word): true => {
    const wish = wishOf(newcomer, who.role ?? 'enemy', talk);
    const styles = words.slice(words.indexOf(newcomer)).flatMap((word) => (is(word, 'style') && word.art) || []);
    talk.hear(clause, { ask: 'swap', who, ...(wish && { to: { ...wish, art: Object.assign(wish.art, ...styles) } }) });
    const count = wish && who.role !== 'hero' && who.role !== 'boss' ? countOf(newcomer, words, talk) : undefined;
    if (wish && count)
      talk.hear(clause, {
        ask: 'number',
        of: 'count',
        who: { picture: wish.art.id },
        amount: { how: 'exactly', value: count },
      });
    return true;
  };
  const between = (a: Word, b: Word): Word[] => words.slice(words.indexOf(a) + 1, words.indexOf(b));
  const before = (noun: Word): Word[] => words.slice(0, words.indexOf(noun));
  const things = nouns.filter(pictureOf);
  const [first, last] = [nouns[0], nouns.at(-1)];
  // "She loves penguins, can she be one?"
  if (!first && has(words, 'become') && talk.lastNamed && pictureOf(talk.lastNamed)) return swap(HERO, talk.lastNamed);
  if (!first || !last) return has(words, 'swap') && hearOther(clause, talk);
  const ousted = nouns.find(
    (noun) =>
      (noun !== first || (noun !== last && has(before(noun), 'instead-of'))) &&
      is(
        before(noun).findLast((word) => !is(word, ...SLIGHT, 'be')),
        'instead-of',
        'not',
      ),
  );
  const [newcomer] = things.filter((noun) => noun !== ousted && !(noun.member?.role === 'hero' && things.length > 2));
  if (ousted && newcomer) return swap(has(words, 'become') ? HERO : whoIs(ousted), newcomer);
  if (has(before(first), 'not', 'remove', 'dislike') && !has(words, 'why', 'swap')) return false;
  if (has(words, 'become') && newcomer) return swap(HERO, things.at(-1) ?? newcomer);
  if (first !== last && (has(between(first, last), 'as') || !has(between(first, last), 'deed', 'quality', 'in'))) {
    const link = between(first, last);
    const isListed = is(
      before(last).findLast((word) => !is(word, ...SLIGHT)),
      'and',
    );
    if (isListed)
      return (
        has(words, 'swap') &&
        nouns.length === 2 &&
        first.member?.role !== last.member?.role &&
        swap(whoIs(first), last) &&
        swap(whoIs(last), first)
      );
    const isGift =
      has(words, 'add') || words.some((word) => /^(give|has|have|with|có)$/i.test(word.text) && !has(words, 'swap'));
    // "Make a dragon the boss", "the cats are the baddies", "wolves replace the bats".
    const comesFirst = (pictureOf(first) && !pictureOf(last)) || (!isKnown(first) && isKnown(last));
    if (comesFirst && last.role && !last.member && has(link, 'remove', 'unknown') && !has(link, 'as')) return false;
    if (comesFirst && last.role && !last.member)
      return last.role === 'hero' ||
        first.member ||
        has(words, 'swap', 'instead') ||
        (has(link, 'as') && has(link, 'the') && !has(words, 'add'))
        ? swap(whoIs(last), first)
        : false;
    if (comesFirst && !isGift && (has(link, 'swap', 'for') || has(before(first), 'swap')))
      return swap(whoIs(last), first);
    const isSaid =
      has(words, 'swap') ||
      has(link, 'to') ||
      (has(link, 'be') && !isFigurative(first, words, talk)) ||
      (has(words, 'wish', 'instead') && link.every((word) => is(word, ...SLIGHT, 'wish')));
    if (
      (!comesFirst && !isGift && isSaid && pictureOf(last) && !has(link, 'unknown')) ||
      (!comesFirst && pictureOf(last) && has(words, 'swap'))
    ) {
      for (const noun of has(link, 'and') ? nouns.slice(0, -1) : [first]) swap(whoIs(noun), last);
      return true;
    }
  }
  if (
    !pictureOf(last) ||
    (last.member &&
      !has(before(last), 'me', 'he') &&
      (!last.role || last.role === last.member.role) &&
      !last.phrase?.outfit)
  )
    return hearOther(clause, talk);
  if (has(words, 'add', 'also', 'too') && !has(words, 'instead', 'swap')) return false;
  const lead = before(last);
  const pronoun = lead.findLast((word) => is(word, 'me', 'he', 'them', 'it'));
  const link = pronoun ? between(pronoun, last) : lead;
  const joint = link.findLast((word) => !is(word, ...SLIGHT, 'style', 'quality', 'wish'));
  // "I wish there were bats" turns nobody into one.
  const isExistence = lead.some((word) => /^there/i.test(word.text));
  const isTurned =
    (is(joint, 'be', 'to') && !isExistence) ||
    (is(joint, 'unknown') && has(link, 'a') && has(link, 'be')) ||
    (has(link, 'swap') && !is(pronoun, 'me')) ||
    (pronoun && !is(pronoun, 'me') && lead.some((word) => /^(make|turn|change)$/i.test(word.text)));
  if (last.role && (last.role === 'hero' || has(words, 'swap', 'instead'))) return swap({ role: last.role }, last);
  if (last.member && last.phrase?.outfit && !pronoun) return swap(whoIs(last), last);
  if (last.role || has(words, 'deed', 'finale')) return false;
  // "The shiny things" are known only by what they are to become.
  if (isTurned && has(lead, 'everything')) return swap({ role: naturalRole(pictureOf(last)) }, last);
  // "He should be able to slide."
  if (is(pronoun, 'he', 'me') && !isLively(pictureOf(last)) && !has(link, 'a', 'the', 'swap', 'to')) return false;
  const meant = pronoun && isTurned && !has(link, 'unknown') ? talk.whoIsMeant(pronoun) : undefined;
  if (meant) return swap(meant, last);
  if (last.member || !(has(words, 'swap', 'instead') || (pronoun && isTurned))) return false;
  if (!talk.lastNamed && lead.some((word) => /^looks? like$/i.test(word.text))) return false;
  // Who is to go was said in another clause, or not at all.
  if (talk.heard.some(({ request }) => request.ask === 'remove')) return false;
  const farmRole = talk.scene.kind === 'farm' ? farmRoleOf(last, words) : undefined;
  const role = farmRole ?? (isBuilt(pictureOf(last), talk.scene) ? 'tower' : naturalRole(pictureOf(last)));
  return swap(
    talk.lastNamed?.member ? whoIs(talk.lastNamed) : role === 'enemy' && !last.phrase?.plural ? HERO : { role },
    last,
  );
}

/** "Different enemies", "change the boss". */
function hearOther(clause: Clause, talk: Talk): boolean {
  const { words } = clause;
  const isAsked =
    has(words, 'other', 'swap') &&
    !has(words, 'add', 'style', 'unknown', 'field', 'not', 'remove') &&
    !words.some((word) => word.art);
  const subjects = isAsked && has(words, 'noun', 'them') ? talk.subjectsOf(clause) : [];
  for (const who of subjects) talk.hear(clause, { ask: 'swap', who }, 'complaint');
  return subjects.length > 0;
}
