import { wishOf as wishShowing } from '../../../theme/cast.ts';
import type { Clause } from '../clauses.ts';
import { COMMANDS, has, is, type Word } from '../cue.ts';
import { wishOf } from '../newcomers.ts';
import { isKnown, pictureOf, whoIs } from '../nouns.ts';
import type { Who } from '../request.ts';
import type { Talk } from '../talk.ts';
import type { Sort } from './table.ts';

const MEASURED = ['quality', 'measure', 'direction', 'number', 'factor', 'trouble', 'topic', 'style'] as const;

/**
 * Hears a clause that adds a sort, such as a slowing tower, or makes someone one of it. Any other comes back for the
 * other hearers, with the sort as part of its noun.
 */
export function hearSort(clause: Clause, talk: Talk): Clause | undefined {
  const { words } = clause;
  const word = words.find(({ sort }) => sort);
  if (!word?.sort) return clause;
  const { sort } = word;
  // "Đông xe" is a quality and its noun in one.
  if (is(word, 'quality')) {
    const named: Word = { is: 'noun', role: sort.role, sort, start: word.start, end: word.start, text: '' };
    return { ...clause, words: words.flatMap((each) => (each === word ? [named, word] : each)) };
  }
  const noun = words.find((each) => each !== word && isOfRole(each, sort, has(words, 'add')));
  const who = noun ? whoIs(noun) : is(word, 'trait') ? meant(clause, sort, talk) : { role: sort.role };
  if (!who) return { ...clause, words: words.map((each) => (each === word ? { ...each, is: 'idle' } : each)) };
  const wanted = !has(words, 'not', 'remove', 'dislike', 'off', 'cant') || has(words, 'why');
  const isSingle = words.every((each) => !is(each, 'number') || each.value === 1);
  const isNew =
    !has(words, 'swap', 'instead', 'instead-of') &&
    ((noun !== undefined && (!isKnown(noun) || !isOfRole(noun, sort, false))) ||
      (!noun?.member && !noun?.pointed && !has(words, 'quality', 'the') && isSingle && has(words, 'add', 'a')));
  if (wanted && isNew && hearNewcomer(clause, noun, sort, talk)) return undefined;
  const isTurned =
    noun !== undefined && (words.indexOf(noun) < words.indexOf(word) || (isKnown(noun) && has(words, 'add')));
  const isPlain = !has(words, ...MEASURED) && words.filter((each) => each !== word && is(each, 'noun')).length < 2;
  const canTurn = wanted ? isTurned || (is(word, 'trait') && isKnown(noun ?? word)) : sort.otherwise !== undefined;
  if (isPlain && canTurn && (!wanted || has(words, ...COMMANDS) || !has(words, 'unknown', 'story'))) {
    talk.hear(clause, { ask: 'sort', who: { ...who, role: sort.role }, sort, wanted });
    return undefined;
  }
  // "The food moves too fast" is about all of it, and "the flying bats are too fast" about some.
  const isVerb = is(word, 'trait') && (typeof sort.value === 'number' || noun?.member !== undefined);
  const kept = words.flatMap((each): Word[] => {
    if (each === word) return is(word, 'noun') ? [word] : [];
    return each === noun && !isVerb ? [{ ...each, role: sort.role, sort }] : [each];
  });
  return { ...clause, words: kept };
}

/** Anyone may be added in a second role. */
function isOfRole(word: Word, { role }: Sort, isAdded: boolean): boolean {
  return (
    is(word, 'noun') &&
    ((isAdded && word.member !== undefined) ||
      (word.role ?? word.member?.role ?? role) === role ||
      word.member?.role === 'boss')
  );
}

/** With nobody named, "add armour" is for the whole role, and "move faster" for none of it. */
function meant(clause: Clause, { role }: Sort, talk: Talk): Who | undefined {
  const [who] = talk.subjectsOf(clause);
  return has(clause.words, 'them', 'it', 'he') && who?.role === role ? who : undefined;
}

function hearNewcomer(clause: Clause, noun: Word | undefined, sort: Sort, talk: Talk): boolean {
  const { role, example } = sort;
  const wish =
    noun && pictureOf(noun) ? wishOf(noun, role, talk) : example && wishShowing(example, talk.scene.language);
  if (!wish) return false;
  talk.hear(clause, { ask: 'add', role, wish });
  talk.hear(clause, { ask: 'sort', who: { role, picture: wish.art.id, name: wish.name }, sort, wanted: true });
  return true;
}
