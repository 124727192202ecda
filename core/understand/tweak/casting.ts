import type { Wish } from '../../schema/brief-base.ts';
import { categoryOf, isHarmful, isLively } from '../nouns.ts';
import { wishFor } from '../wish.ts';
import type { Clause } from './clauses.ts';
import { COMMANDS, has, is, SLIGHT, type Word } from './cue.ts';
import { isKnown, pictureOf, whoIs } from './nouns.ts';
import type { Part, Who } from './request.ts';
import { HERO, type Talk } from './talk.ts';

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

function wishOf(noun: Word, role: Part, talk: Talk): Wish | undefined {
  const taken = new Set(talk.scene.cast.map(({ art }) => art.id));
  return noun.phrase && pictureOf(noun) ? wishFor(noun.phrase, role, taken, talk.reading) : undefined;
}

/** The part that a thing would play if nothing else were said. */
export function naturalRole(picture: string | undefined): 'enemy' | 'hazard' | 'pickup' {
  return isLively(picture) ? 'enemy' : isHarmful(picture) ? 'hazard' : 'pickup';
}

/** "The king is a beast" says what he is like, whereas "the king is a bear now" asks for one. */
function isFigurative(subject: Word, words: readonly Word[], talk: Talk): boolean {
  const isDecreed = has(words, ...COMMANDS, 'instead') || words.some(({ text }) => /^(be|now|[=:])$/i.test(text));
  return talk.reading.language === 'en' && subject.member !== undefined && !isDecreed;
}

function hearSwap(clause: Clause, nouns: Word[], talk: Talk): boolean {
  const { words } = clause;
  const swap = (who: Who, newcomer: Word): true => {
    const wish = wishOf(newcomer, who.role ?? 'enemy', talk);
    const styles = words.slice(words.indexOf(newcomer)).flatMap((word) => (is(word, 'style') && word.art) || []);
    talk.hear(clause, { ask: 'swap', who, ...(wish && { to: { ...wish, art: Object.assign(wish.art, ...styles) } }) });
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
  const role = naturalRole(pictureOf(last));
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

function hearDress(clause: Clause, nouns: Word[], isRefusal: boolean, talk: Talk): boolean {
  const { words } = clause;
  if (!nouns.every(isKnown)) return false;
  const isOusted = (at: number): boolean =>
    at > 0 && has(words.slice(0, at), 'style') && has(words.slice(at - 2, at), 'instead-of', 'not');
  const styles = words.flatMap((word, at) => {
    const isWorn = Object.entries(word.art ?? {}).every(([key, value]) =>
      Object.entries(word.member?.art ?? {}).some((own) => own[0] === key && own[1] === value),
    );
    return word.art && !isOusted(at) && !(is(word, 'noun') && (isWorn || isRefusal)) ? [word.art] : [];
  });
  if (styles.length === 0) return false;
  const art = Object.assign({}, ...styles);
  const subjects = talk.subjectsOf(clause).filter(({ role, picture }) => role ?? picture);
  const wanted = !isRefusal || words.some((word, at) => is(word, 'style') && isOusted(at));
  const isOfGame =
    art.tint &&
    !has(words, 'noun', 'he', 'them') &&
    (subjects.length === 0 || has(words, 'field', 'game')) &&
    !is(clause.after, 'and');
  // "Add lava" does not set the hero alight.
  if (art.variant && subjects.length === 0 && !is(clause.after, 'and')) return false;
  const palette = isOfGame ? TINTED[art.tint] : undefined;
  if (palette) talk.hear(clause, { ask: 'palette', value: palette, wanted });
  else if (isOfGame) talk.hear(clause, { ask: 'unsupported' });
  else
    for (const who of subjects.length > 0
      ? subjects
      : [talk.lastNamed && is(clause.after, 'and') ? whoIs(talk.lastNamed) : HERO])
      talk.hear(clause, { ask: 'dress', who, art, wanted });
  return true;
}

/** The palette nearest to a colour that is asked of the whole game. */
const TINTED: Record<string, 'candy' | 'ocean' | 'lava' | 'spooky' | 'handheld' | 'mono' | 'sunset'> = {
  pink: 'candy',
  rainbow: 'candy',
  blue: 'ocean',
  red: 'lava',
  purple: 'spooky',
  green: 'handheld',
  grey: 'mono',
  orange: 'sunset',
};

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

function hearAddition(clause: Clause, nouns: Word[], talk: Talk): boolean {
  const { words } = clause;
  const isAsked = has(words, ...COMMANDS, 'direction', 'also', 'why', 'instead', 'finale', 'not');
  if (!isAsked && has(words, 'unknown', 'be', 'story', 'me', 'he')) return false;
  if (words.filter((word) => is(word, 'unknown')).length > 2) return false;
  if (words.some((word) => /^looks? like$/i.test(word.text))) return false;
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
      /^(prince|princess|mother|father|baby|grandma|grandpa|girl|boy)/.test(picture ?? '');
    const usual =
      deed === 'enemy' && !isLively(picture)
        ? 'hazard'
        : (deed ?? noun.member?.role ?? (isPerson ? 'friend' : naturalRole(picture)));
    const role = noun.role ?? said ?? (isLast && usual === 'enemy' ? 'boss' : usual);
    if (role === 'hero') continue;
    const wish = wishOf(noun, role, talk);
    const count =
      is(words[at - 1], 'number') && role !== 'boss' && role !== 'friend' ? words[at - 1]?.value : undefined;
    const counted =
      wish && count !== undefined && count > 1
        ? { ...wish, count: talk.reading.notebook.clamp(talk.quote(words), count, 200) }
        : wish;
    const isReplacing = wish && has(words, 'instead') && !talk.heard.some(({ request }) => request.ask === 'remove');
    talk.hear(
      clause,
      isReplacing ? { ask: 'swap', who: { role }, to: wish } : { ask: 'add', role, ...(counted && { wish: counted }) },
    );
    if (deed === 'friend') talk.hear(clause, { ask: 'goal', value: 'rescue', wanted: true }, 'complaint');
  }
  return wanted.length > 0;
}
