import type { Language, Note } from '../../schema/vocabulary.ts';
import { cleanText } from '../clean.ts';
import { isEnglishWord } from '../dictionary.ts';
import { detectTongue } from '../language.ts';
import { Notebook } from '../notes.ts';
import { readAsAction } from './action.ts';
import { levelIn } from './amounts.ts';
import { readAttackVerbs } from './attacks.ts';
import { splitClauses } from './clauses.ts';
import { has, is, type Word } from './cue.ts';
import { takeDictation } from './dictation.ts';
import { readAsFarm, readFarmVerbs } from './farming.ts';
import { hearClause } from './hear.ts';
import { markLabels } from './labels.ts';
import { readByNeighbours } from './neighbours/read.ts';
import { TweakNotes } from './notes.ts';
import { groupNouns } from './nouns.ts';
import { asksForOtherKind } from './other-kind.ts';
import { aimHeard, aimWords } from './pointing.ts';
import { reconcile } from './reconcile.ts';
import type { Request } from './request.ts';
import type { Scene } from './scene.ts';
import { type Heard, Talk } from './talk.ts';
import { splitTweak } from './tokens.ts';
import { joinTowers } from './towers.ts';
import { markTraits } from './traits.ts';
import { readWords } from './words.ts';

export interface ReadTweak {
  requests: Request[];
  /** What was not understood, and what another picture or place stands in for. */
  notes: Note[];
  /** In full, the words of each `not-understood` note. */
  unread: string[];
  /** Pictures that the maker asked to leave as they are. */
  kept: string[];
  /** Of these words, which need not be the game's. */
  language: Language;
  /** The maker's words, cleaned. */
  text: string;
}

/** How a kind corrects the words, before nouns are grouped and after. */
interface Dialect {
  verbs(words: readonly Word[]): Word[];
  phrases?(words: readonly Word[], scene: Scene): Word[];
}

const ACTION: Dialect = { verbs: readAttackVerbs, phrases: readAsAction };
const DIALECTS: Partial<Record<Scene['kind'], Dialect>> = {
  platformer: { verbs: readAttackVerbs },
  'tower-defense': { verbs: readAttackVerbs, phrases: joinTowers },
  farm: { verbs: readFarmVerbs, phrases: readAsFarm },
};

/** Reads what a maker wants changed. Throws only for empty or overlong words. */
export function readTweak(typed: string, scene: Scene): ReadTweak {
  const text = cleanText(typed);
  const { requests, rest } = takeDictation(text);
  if (requests.length === 0) return readChanges(text, scene);
  const others = rest
    ? readChanges(rest, scene)
    : { requests: [], notes: [], unread: [], kept: [], language: scene.language };
  return { ...others, requests: [...others.requests, ...requests], text };
}

function readChanges(typed: string, scene: Scene): ReadTweak {
  const { text, language, words } = wordsOfTweak(typed, scene);
  if (asksForOtherKind(text, words, scene.kind))
    return { requests: [{ ask: 'other-kind', words: text }], notes: [], unread: [], kept: [], language, text };
  const notebook = new Notebook(language, scene.kind);
  const talk = new Talk(scene, { text, tongue: language, language, notebook });
  const unread: string[] = [];
  for (const clause of splitClauses(words, language)) {
    const count = talk.heard.length;
    const isHeard = hearClause(clause, talk);
    // Nobody points at a thing only to make a remark.
    const isPassedOver =
      talk.heard.length === count && clause.words.some((word) => word.pointed) && has(clause.words, 'unknown');
    if (!isHeard || isPassedOver) unread.push(talk.quote(clause.words));
    talk.remember(clause);
  }
  const requests = reconcile(talk.heard.map(aimHeard), talk.kept);
  if (requests.length + unread.length === 0) unread.push(text);
  const notes = new TweakNotes(language, scene.kind);
  for (const quoted of unread) notes.notUnderstood(quoted, scene.pointed?.role);
  for (const { request } of talk.heard.filter(isOfOneLevel)) notes.notOfOneLevel(request.words);
  return { requests, notes: [...notebook.notes, ...notes.all], unread, kept: talk.kept, language, text };
}

/** An order for one level, of which only the terrain can be changed alone. The last is where a boss or friend goes anyway. */
function isOfOneLevel({ request, force, clause }: Heard): boolean {
  const level = levelIn(clause.words);
  if (level === undefined || force !== 'command' || ['lay-out', 'unsupported', 'given'].includes(request.ask))
    return false;
  if (request.ask === 'number' && request.of === 'levels') return false;
  const role = 'role' in request ? request.role : 'who' in request && request.who?.role;
  return level !== -1 || (role !== 'boss' && role !== 'friend');
}

export function wordsOfTweak(typed: string, scene: Scene): { text: string; language: Language; words: Word[] } {
  const text = cleanText(typed);
  const split = splitTweak(text);
  const readAs = (language: Language): { language: Language; words: Word[] } => ({
    language,
    words: markLabels(text, readWords(text, split, language, scene)),
  });
  // A few words say little about their language, so the game's own is kept unless the other reads more of them.
  const own = readAs(scene.language);
  const other = scene.language === 'en' ? 'vi' : 'en';
  const isDoubted = (detectTongue(split.tokens) === 'vi') !== (scene.language === 'vi') || doubtIn(own) > 0;
  const rival = isDoubted ? readAs(other) : own;
  const { language, words } = doubtIn(rival) < doubtIn(own) ? rival : own;
  const { verbs, phrases } = DIALECTS[scene.kind] ?? ACTION;
  const grouped = groupNouns(text, verbs(words), language, scene);
  const read = markTraits(text, readByNeighbours(phrases?.(grouped, scene) ?? grouped, language), scene);
  return { text, language, words: scene.pointed ? aimWords(text, read, scene.pointed) : read };
}

/** How badly a language accounts for the words. Vietnamese borrows English nouns, but not for free. */
function doubtIn({ language, words }: { language: Language; words: Word[] }): number {
  const cost = (word: Word): number => {
    const typed = word.text.toLowerCase();
    if (is(word, 'label') || !/\p{L}/u.test(typed)) return 0;
    if (language === 'vi')
      return is(word, 'unknown')
        ? /[^ -~]/.test(typed)
          ? 0.3
          : 1
        : typed.length > 4 && isEnglishWord(typed)
          ? 0.4
          : 0;
    if (is(word, 'unknown')) return isEnglishWord(typed) ? 0.3 : 1;
    return word.term?.guessed ? 0.5 : 0;
  };
  return words.reduce((sum, word) => sum + cost(word), 0);
}
