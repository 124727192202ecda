import { MAX_NAME_LENGTH, MAX_TITLE_LENGTH } from '../../schema/vocabulary.ts';
import { hearAgain } from './again.ts';
import { levelIn } from './amounts.ts';
import { hearAttack } from './attacks.ts';
import { hearCast } from './casting.ts';
import type { Clause } from './clauses.ts';
import { COMMANDS, has, is, isBoredom, PRONOUNS, SLIGHT, type Word } from './cue.ts';
import { partDescription } from './descriptions.ts';
import { hearFeatures } from './features.ts';
import { hearKnob } from './knobs/hear.ts';
import { hearSort } from './knobs/sorts.ts';
import { isKnown, whoIs } from './nouns.ts';
import { hearNumber } from './numbers.ts';
import { hearKind } from './other-kind.ts';
import { hearSetting } from './settings.ts';
import { HERO, type Talk } from './talk.ts';
import { hearTrait } from './traits.ts';

const CONTENT = ['noun', 'feature', 'quality', 'measure', 'label', 'style', 'number'] as const;
const REASON = /^(so|so that|because|cause|cuz|coz|since|before|until|when|vì|tại vì|bởi vì|để cho|kẻo|khi)$/i;

/** Hears one clause. Returns false if it asked for something and nothing came of it. */
export function hearClause(said: Clause, talk: Talk): boolean {
  if (hearTrait(said, talk) || hearAgain(said, talk) || isLeftAlone(said, talk) || isLeftOut(said, talk)) return true;
  const whole = hearSort(said, talk);
  if (!whole) return true;
  if (hearKind(whole, talk)) {
    hearFeatures(whole, talk);
    return true;
  }
  if (has(whole.words, 'beyond', 'kind')) return hearBeyond(whole, talk);
  if (has(whole.words, 'undo') && !has(whole.words, 'feature', 'number', 'label')) {
    talk.hear(whole, { ask: 'undo' });
    return true;
  }
  if (hearKnob(whole, talk) || hearSetting(whole, talk) || hearAttack(whole, talk)) return true;
  // "I level up too slowly" is not about anyone's speed.
  if (has(whole.words, 'given') && has(whole.words, 'quality') && !has(whole.words, 'noun', 'measure', 'feature'))
    return hearBeyond(whole, talk);
  const count = talk.heard.length;
  const named = hearLabel(whole, talk);
  const clause = { ...whole, words: hearFeatures(named, talk) };
  const isHeard =
    clause.words.length === 0 ||
    hearDropped(clause, talk) ||
    hearFreshStart(clause, talk) ||
    hearDescribed(clause, talk) ||
    (isAboutNewcomer(clause.words) ? hearCast(clause, talk) : hearNumber(clause, talk) || hearCast(clause, talk));
  return (
    isHeard || talk.heard.length > count || hearGiven(clause, talk) || !(isRequest(clause) || isListed(clause, talk))
  );
}

/** "Keep the cat", "the jump is fine", "except the bats". */
function isLeftAlone({ words }: Clause, talk: Talk): boolean {
  const at = words.findIndex((word) => is(word, 'keep', 'praise', 'except'));
  const word = words[at];
  if (!word) return false;
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  if (
    is(word, 'praise') &&
    (has(words, 'not', 'direction', 'become', 'instead', 'instead-of') ||
      has(before, 'wish') ||
      after.some((each) => each.compares || is(each, 'er', 'add')))
  )
    return false;
  // "I hate the city, I like deserts."
  const liked = after.find((each) => each.feature)?.feature;
  const isNewLiked = after.some((each) => !isKnown(each));
  const isInstead = talk.heard.some(({ request }) =>
    request.ask === 'remove' ? isNewLiked : request.ask === liked?.ask && 'wanted' in request && !request.wanted,
  );
  if (is(word, 'praise') && isInstead) return false;
  // "The bats keep biting me" and "keep it at 3 lives".
  if (is(word, 'keep') && (/ing$/i.test(after[0]?.text ?? '') || has(after, 'number', 'off'))) return false;
  // Those who are only spared removal may still be changed.
  if (/remove|delete|rid of|bỏ|xóa/i.test(word.text)) return true;
  for (const { member } of words) if (member) talk.kept.push(member.art.id);
  if (has(words, 'only') && is(word, 'keep')) {
    const role = words.find((each) => each.member)?.member?.role;
    if (role && role !== 'hero') talk.hear({ words }, { ask: 'remove', who: { role } });
  }
  return true;
}

/** "Make the cat faster, not the dogs." */
function isLeftOut({ words }: Clause, talk: Talk): boolean {
  const [denial, ...rest] = words;
  const isBare =
    /^not$/i.test(denial?.text ?? '') && rest.every((word) => word.member ?? word.role ?? is(word, ...SLIGHT));
  if (!isBare || !has(rest, 'noun') || !talk.lastNumber) return false;
  talk.kept.push(...rest.flatMap(({ member }) => member?.art.id ?? []));
  return true;
}

function hearBeyond(clause: Clause, talk: Talk): boolean {
  const { words } = clause;
  // "No music" cannot be done either, but "we played it online" asks for nothing.
  const isRemark = is(words[0], ...PRONOUNS) && !has(words, ...COMMANDS, 'dislike', 'not', 'too', 'cant');
  if (!has(words, 'story') || has(words, ...COMMANDS))
    talk.hear(clause, { ask: 'unsupported' }, isRemark ? 'vague' : 'command');
  return true;
}

/** Returns the clause without its new name or title. */
function hearLabel(clause: Clause, talk: Talk): Clause {
  const { words } = clause;
  const at = words.findIndex((word) => is(word, 'label'));
  const label = words[at]?.label;
  if (!label) return clause;
  const { notebook } = talk.reading;
  const before = words.slice(0, at);
  const owner = before.findLast((word) => is(word, 'noun')) ?? before.findLast((word) => is(word, 'he', 'them', 'it'));
  const isQuotedName =
    is(owner, 'noun') && !has(before, 'game') && words[at]?.text !== label.text && has(before, 'swap', 'be');
  const isTitle = label.isTitle && !isQuotedName;
  if (isTitle) talk.hear(clause, { ask: 'title', text: notebook.shorten(label.text, MAX_TITLE_LENGTH) });
  // "A dog called Rex" is first cast, and then named.
  const isNew = owner && is(owner, 'noun') && !isKnown(owner) && hearCast({ ...clause, words: before }, talk);
  if (!isTitle) {
    const who = !owner ? HERO : is(owner, 'noun') ? whoIs(owner) : (talk.whoIsMeant(owner) ?? HERO);
    talk.hear(clause, { ask: 'rename', who, text: notebook.shorten(label.text, MAX_NAME_LENGTH) });
  }
  const rest = [...(isNew ? [] : before.filter((word) => is(word, 'feature'))), ...words.slice(at + 1)];
  return { ...clause, words: has(rest, 'instead-of', 'not') || !has(rest, ...CONTENT) ? [] : rest };
}

/** "The dash makes it too easy, take it away." */
function hearDropped(clause: Clause, talk: Talk): boolean {
  const { words } = clause;
  const feature = talk.lastFeature;
  const isDismissed =
    has(words, 'remove') ||
    is(
      words.findLast((word) => !is(word, 'idle')),
      'off',
    );
  if (!feature || !isDismissed || has(words, ...CONTENT, 'unknown', 'not')) return false;
  talk.hear(clause, { ...feature, wanted: false });
  return true;
}

/** "Different levels", "change the colours", "somewhere else". */
function hearFreshStart(clause: Clause, talk: Talk): boolean {
  const { words } = clause;
  const other = words.find((word) => is(word, 'other', 'swap', 'dislike') || isBoredom(word));
  if (!other || has(words, 'noun', 'style', 'quality') || (has(words, 'not') && !is(other, 'dislike'))) return false;
  const level = levelIn(words);
  const isLevels = words.some((word) => is(word, 'terrain') || word.scale === 'levels');
  const isCounted = has(words, 'add', 'direction') || (has(words, 'number') && !level);
  const field = words.find((word) => word.field)?.field;
  const isOnes = is(other, 'other') && has(words, 'them') && !talk.lastNamed;
  if (field && !isLevels) talk.hear(clause, { ask: 'other', of: field }, 'complaint');
  else if ((isLevels || isOnes) && !isCounted)
    talk.hear(clause, { ask: 'lay-out', ...(level && { level }) }, is(other, 'other', 'swap') ? 'command' : 'vague');
  else return false;
  return true;
}

/** "Add fast wolves" casts them, and then makes them fast. */
function hearDescribed(clause: Clause, talk: Talk): boolean {
  const parted = partDescription(clause);
  if (!parted || !hearCast(parted.coming, talk)) return false;
  for (const number of parted.numbers) hearNumber(number, talk);
  return true;
}

/** In "add a big dragon" or "three wolves", the words of degree describe someone new. */
function isAboutNewcomer(words: readonly Word[]): boolean {
  const isNew = (word: Word, at: number): boolean =>
    is(word, 'noun') &&
    !isKnown(word) &&
    !is(
      words.slice(0, at).findLast((each) => !is(each, ...SLIGHT)),
      'like',
      'than',
      'as',
    );
  const isMeasured = words.some(
    (word, at) =>
      (is(word, 'measure') && !levelIn(words)) ||
      (is(word, 'quality') &&
        word.scale !== 'count' &&
        (word.compares || word.blames || is(words[at + 1], 'er') || has(words, 'too'))),
  );
  const isBossAdded =
    has(words, 'add', 'a') && words.some((word) => word.role === 'boss' && is(word, 'noun')) && !has(words, 'the');
  return (words.some(isNew) || isBossAdded) && !isMeasured && !has(words, 'trouble');
}

/** Checkpoints and power-ups are in every game, and cannot be changed. */
function hearGiven(clause: Clause, talk: Talk): boolean {
  const isAsked = has(clause.words, 'given', 'terrain') && has(clause.words, ...COMMANDS, 'direction', 'not');
  const isThere =
    has(clause.words, 'given') &&
    !has(clause.words, 'direction', 'not', 'remove', 'swap', 'unknown', 'quality', 'number', 'er');
  if (isAsked) talk.hear(clause, { ask: isThere ? 'given' : 'unsupported' });
  return isAsked;
}

/** "Call the bats Bob and the slimes Tim" orders something of the slimes too, though with no verb of their own. */
function isListed({ words, after }: Clause, talk: Talk): boolean {
  const [subject, ...rest] = words.filter((word) => !is(word, ...SLIGHT));
  const isOrdered = is(after, 'and') && has(talk.heard.at(-1)?.clause.words ?? [], ...COMMANDS, 'label');
  return isOrdered && subject?.member !== undefined && rest.length > 0 && !has(rest, 'be', 'story', 'me', 'praise');
}

function isRequest({ words, after }: Clause): boolean {
  // "So that I can keep up" gives a reason.
  if (REASON.test(after?.text ?? '')) return false;
  const at = words.findIndex((word) => is(word, ...COMMANDS, 'direction'));
  const isAside =
    has(words.slice(0, at), 'unknown', 'story', 'not') || /^(have|has|có|co)$/i.test(words[at]?.text ?? '');
  // The phrasebook passes over adjectives, but "make it wobbly" asks for one.
  const isDescribed =
    /^make$/i.test(words[at]?.text ?? '') && words.at(-1)?.term !== undefined && is(words.at(-1), 'idle');
  return at >= 0 && !isAside && (isDescribed || has(words.slice(at), 'unknown'));
}
