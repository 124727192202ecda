import type { Language } from '../../schema/vocabulary.ts';
import { plural } from '../../theme/grammar.ts';
import type { Span } from '../tokens.ts';
import { BREAKS, has, is, SLIGHT, type Word } from './cue.ts';
import { isKnown, whoIs } from './nouns.ts';
import type { Request } from './request.ts';
import type { Member } from './scene.ts';
import { piecesOf, spanOf, wholeWords } from './spans.ts';
import type { Heard } from './talk.ts';

/** Each language has its own, since "nó" and "thêm" without their marks are English words. */
const POINTERS: Record<Language, RegExp> = {
  en: wholeWords(
    `(?:this|that|these|those) (?:little |big )?(?:ones?|things?|guys?|fellows?|dudes?|enemy|enemies|creatures?|critters?|items?)|
    it(?!['’]| is)|him|them`,
    'g',
  ),
  vi: wholeWords(
    `(?:mấy |những |các )?(?:con|cái|thằng|đứa|thứ|bé|bạn|lũ|bọn|tụi|đám) (?:này|đó|kia|(?:giống |như |giống như )(?:vậy|thế này|thế|này|nó))|
    (?:chúng|tụi|bọn) nó|nó`,
    'g',
  ),
};
const SEVERAL: Record<Language, RegExp> = {
  en: wholeWords('all|every|them|they|their|these|those'),
  vi: wholeWords('tất cả|toàn bộ|chúng nó|bọn chúng|(?:bọn|tụi|lũ|đám) (?:nó|này)|(?:mấy|những|các) (?:con|cái)'),
};
const DEMONSTRATIVE = /^(this|that|these|those|his|their)$/i;
const ICY = /^(icy|frozen|đóng băng)$/i;
const GONE_FROM_HERE = /^(here|there|any ?more|at all|nữa|nua|đâu|dau|ở|đây)$/i;
const OF_THE_GAME = wholeWords('title|game|tiêu đề|tựa|trò chơi');
const GAME_MEASURES = ['lives', 'levels', 'difficulty'];

/** Where the words point at the thing, and do not name it. */
export function findPointers(text: string, language: Language): Span[] {
  return Array.from(text.matchAll(POINTERS[language]), spanOf);
}

export function pointedNoun(member: Member): Pick<Word, 'is' | 'member' | 'pointed'> {
  return { is: 'noun', member, pointed: true };
}

/** Whether the words speak of all of a sort, whichever one was pointed at. */
export function speaksOfAll(words: string, { name }: Member, language: Language): boolean {
  const several = plural(name).toLowerCase();
  return SEVERAL[language].test(words) || (several !== name.toLowerCase() && words.toLowerCase().includes(several));
}

/** Makes the thing that was pointed at the subject of each request that has no other. */
export function aimWords(text: string, words: readonly Word[], member: Member): Word[] {
  const pieces = piecesOf(words.map((word) => asSaidOf(word, member)));
  const isAlone = pieces.filter((piece) => !is(piece[0], ...BREAKS)).length === 1;
  return pieces.flatMap((piece) => {
    if (is(piece[0], ...BREAKS) || piece.every((word) => is(word, 'idle') && !/^(bay|move)$/i.test(word.text)))
      return piece;
    if (isOfWholeGame(text, piece))
      return piece.map((word): Word => (word.pointed ? { is: 'it', ...placeOf(word) } : word));
    return withSubject(withPronounsAimed(piece, member), member, isAlone);
  });
}

/** An enemy's lives are its health, and "icy" is how it looks and not the season. */
function asSaidOf(word: Word, { role }: Member): Word {
  if (ICY.test(word.text)) return { is: 'style', art: { variant: 'ice' }, ...placeOf(word) };
  if (role === 'hero') return word;
  if (word.feature?.ask === 'assist' || word.feature?.ask === 'endless-lives')
    return { is: 'beyond', ...placeOf(word) };
  return is(word, 'measure') && word.scale === 'lives' ? { ...word, scale: 'health' } : word;
}

function placeOf({ start, end, text }: Word): Pick<Word, 'start' | 'end' | 'text'> {
  return { start, end, text };
}

/** "Make it night" and "two more lives" are about the game, whatever was pointed at. */
function isOfWholeGame(text: string, piece: readonly Word[]): boolean {
  const label = piece.find((word) => word.label);
  if (label) return OF_THE_GAME.test(text.slice(0, label.start));
  if (has(piece, 'trait')) return false;
  return piece.some(
    (word) =>
      is(word, 'game', 'terrain', 'undo', 'kind', 'setting', 'everything', 'become') ||
      (is(word, 'measure') && GAME_MEASURES.includes(word.scale ?? '')) ||
      (is(word, 'field') && word.field !== 'palette') ||
      (word.feature !== undefined && word.feature.ask !== 'ability'),
  );
}

function withPronounsAimed(piece: readonly Word[], member: Member): Word[] {
  return piece.flatMap((word, at): Word | Word[] => {
    const next = piece[at + 1];
    if (word.label) return { ...word, label: { ...word.label, isTitle: false } };
    // "Its" was taken for "it is".
    if (is(word, 'be') && word.text === '' && is(next, 'measure', 'feature', 'field')) return [];
    // "This crab" names it, whereas "make these donuts" points.
    const points = DEMONSTRATIVE.test(word.text) && !(next && is(next, 'noun') && isKnown(next));
    return is(word, 'it', 'he', 'them') || points ? { ...pointedNoun(member), ...placeOf(word) } : word;
  });
}

function withSubject(piece: Word[], member: Member, isAlone: boolean): Word[] {
  const nouns = piece.filter((word) => is(word, 'noun'));
  const isAsker = is(piece[0], 'me') && is(piece[1], 'wish') && !has(piece, 'to');
  const isFired = piece.some(({ feature }) => feature?.ask === 'ability');
  const isNamed = nouns.some((noun) => noun.pointed || (isKnown(noun) && !isFired));
  if (isNamed || (has(piece, 'me') && !isAsker && !has(piece, 'trait'))) return piece;
  const before = (at: number, ...inserted: Omit<Word, 'start' | 'end' | 'text'>[]): Word[] => {
    const start = piece[at]?.start ?? piece.at(-1)?.end ?? 0;
    return piece.toSpliced(at, 0, ...inserted.map((word) => ({ ...word, start, end: start, text: '' })));
  };
  const isBareNoun = nouns.length > 0 && piece.every((word) => is(word, ...SLIGHT, 'noun', 'instead', 'style', 'be'));
  if (isBareNoun)
    return isAlone || has(piece, 'instead') ? before(0, { is: 'swap' }, pointedNoun(member), { is: 'to' }) : piece;
  // "Add a dragon" asks for somebody else.
  if (nouns.length > 0 && has(piece, 'add') && !isFired) return piece;
  const verbs = piece.findIndex((word) => !is(word, 'wish', 'swap', 'remove', 'me', 'idle'));
  return before(verbs < 0 ? piece.length : verbs, pointedNoun(member));
}

/** What the reader takes to be the hero's, or the game's, is the pointed thing's if the clause is about that. */
export function aimHeard(heard: Heard): Heard {
  const noun = heard.clause.words.find((word) => word.pointed);
  if (!noun) return heard;
  const { request } = heard;
  const [who, { words }] = [whoIs(noun), request];
  const as = (aimed: Request): Heard => ({ ...heard, request: aimed });
  if (isMisheard(request, noun, heard.clause.words)) return as({ ask: 'unsupported', words });
  if (who.role === 'hero') return heard;
  if (request.ask === 'shot') return as({ ask: 'shoots', words, who, wanted: true, to: request.to });
  if (request.ask === 'ability' && request.value === 'shoot')
    return as({ ask: 'shoots', words, who, wanted: request.wanted });
  if (request.ask === 'ability') return as({ ask: 'unsupported', words });
  if (request.ask === 'number' && request.of === 'jump') return as({ ...request, who });
  if (request.ask === 'add' && !request.wish && request.role === who.role)
    return as({ ask: 'number', words, of: 'count', who, amount: { how: 'steps', value: 1 } });
  return heard;
}

/** "Teach it to play the piano" asks for no more of them and no piano, and "make it scary" is no wish to be rid of it. */
function isMisheard(request: Request, noun: Word, words: readonly Word[]): boolean {
  const isWordy = words.some((word) => is(word, 'unknown') || (is(word, 'noun') && !isKnown(word)));
  if (request.ask === 'number') return request.of === 'count' && isWordy;
  if (request.ask === 'add') return isWordy && noun.text !== '';
  if (request.ask !== 'remove' || has(words, 'remove', 'off', 'trait')) return false;
  if (has(words, 'dislike')) return has(words, 'wish');
  return !words.slice(words.indexOf(noun) + 1).every(({ text }) => GONE_FROM_HERE.test(text));
}
