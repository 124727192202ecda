import { plural } from '../../theme/grammar.ts';
import type { Span } from '../tokens.ts';
import { BREAKS, has, is, SLIGHT, type Word } from './cue.ts';
import { isKnown, whoIs } from './nouns.ts';
import type { Request } from './request.ts';
import type { Member } from './scene.ts';
import { piecesOf, spanOf, wholeWords } from './spans.ts';
import type { Heard } from './talk.ts';

const POINTER = wholeWords(
  `(?:this|that|these|those) (?:little |big )?(?:ones?|things?|guys?|fellows?|dudes?|enemy|enemies|creatures?|critters?|items?)|
  (?:mấy |những |các )?(?:con|cái|thằng|đứa|thứ|bé|bạn|lũ|bọn|tụi|đám) (?:này|đó|kia|(?:giống |như |giống như )(?:vậy|thế này|thế|này|nó))|
  (?:chúng|tụi|bọn) nó|it(?!['’]| is)|him|them|nó`,
  'g',
);
const DEMONSTRATIVE = /^(this|that|these|those|his|their)$/i;
const SEVERAL = wholeWords(
  'all|every|them|they|their|these|those|tất cả|toàn bộ|chúng nó|bọn chúng|(?:bọn|tụi|lũ|đám) (?:nó|này)|(?:mấy|những|các) (?:con|cái)',
);
const OF_THE_GAME = wholeWords('title|game|tiêu đề|tựa|trò chơi');
const GAME_MEASURES = ['lives', 'levels', 'difficulty'];

/** Where the words point at the thing, and do not name it. */
export function findPointers(text: string): Span[] {
  return Array.from(text.matchAll(POINTER), spanOf);
}

export function pointedNoun(member: Member): Pick<Word, 'is' | 'member' | 'pointed'> {
  return { is: 'noun', member, pointed: true };
}

/** Whether the words speak of all of a sort, whichever one was pointed at. */
export function speaksOfAll(words: string, { name }: Member): boolean {
  const several = plural(name).toLowerCase();
  return SEVERAL.test(words) || (several !== name.toLowerCase() && words.toLowerCase().includes(several));
}

/** Makes the thing that was pointed at the subject of each request that has no other. */
export function aimWords(text: string, words: readonly Word[], member: Member): Word[] {
  const pieces = piecesOf(words);
  const isAlone = pieces.filter((piece) => !is(piece[0], ...BREAKS)).length === 1;
  return pieces.flatMap((piece) => {
    if (is(piece[0], ...BREAKS) || piece.every((word) => is(word, 'idle') && !/^(bay|move)$/i.test(word.text)))
      return piece;
    if (isOfWholeGame(text, piece))
      return piece.map((word): Word => (word.pointed ? { is: 'it', ...placeOf(word) } : word));
    return withSubject(withPronounsAimed(piece, member), member, isAlone);
  });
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
  if (who.role === 'hero') return heard;
  if (request.ask === 'shot') return as({ ask: 'shoots', words, who, wanted: true, to: request.to });
  if (request.ask === 'ability' && request.value === 'shoot')
    return as({ ask: 'shoots', words, who, wanted: request.wanted });
  if (request.ask === 'ability') return as({ ask: 'unsupported', words });
  if (request.ask === 'number' && request.of === 'jump') return as({ ...request, who });
  if (request.ask === 'add' && !request.wish && request.role === who.role && !has(heard.clause.words, 'unknown'))
    return as({ ask: 'number', words, of: 'count', who, amount: { how: 'steps', value: 1 } });
  return heard;
}
