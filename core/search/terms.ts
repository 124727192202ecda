import { foldForSearch } from '../library/search.ts';
import { detectTongue } from '../understand/language.ts';
import { lookUp, type Match } from '../understand/lookup.ts';
import type { Sense, Tongue } from '../understand/sense.ts';
import { tokenise } from '../understand/tokens.ts';
import { type Clue, cluesOf } from './traits.ts';
import { RECALL_WORDS } from './words.ts';

/** Bounds the work on a pasted page. */
export const MOST_WORDS = 32;

/** Words of these senses shape a request and describe nothing. */
const GRAMMAR = new Set(
  `a the my mine many classifier and comma stop link which not nothing banned instead in over to from by with of for as like
  player them named titled game colours very fairly finale aim`.split(/\s+/),
);
/** These ask nothing of a game, and yet its title or sentence may have them: "birthday", "dodging". */
const LOOSE = new Set(['filler', 'verb', 'scenery']);
const SHORTEST_TELLING_FILLER = 5;

/** Split as the phrasebook splits a search: numbers apart from letters, and a script without spaces by the character. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const INDEX_WORD = new RegExp(String.raw`${UNSPACED}|[\p{L}--${UNSPACED}]+|\p{N}+|\p{Extended_Pictographic}`, 'gv');

/** A word or phrase of a search. */
export interface Term {
  /** As the index holds words. */
  text: string;
  clues: Clue[];
  /** A `loose` one may raise a result and need not be answered. `grammar` is in nearly every game. */
  weight: 'full' | 'loose' | 'grammar';
  /** Its clues are those of another spelling. */
  isGuessed: boolean;
  isKnown: boolean;
}

/** Folded words, numbers and emoji with a space between each. The index holds these, so changing it needs a migration. */
export function indexWords(text: string): string {
  const plain = foldForSearch(text).replace(/['’]s\b/g, '');
  return plain.match(INDEX_WORD)?.join(' ') ?? '';
}

/** A few words say little of their language, so it is the one in which more of them are known. */
export function termsOf(search: string): Term[] {
  const text = search.normalize('NFC');
  const tokens = tokenise(text).slice(0, MOST_WORDS);
  const known = (matches: Match[]): number =>
    matches
      .filter(({ candidates: [first] }) => first.sense.is !== 'unknown' && !first.guessed)
      .reduce((sum, match) => sum + match.text.split(' ').length, 0);
  const read = (tongue: Tongue): Term[] => {
    // The recall words hide the phrasebook's meanings of the same phrase, which count too.
    const [own, shared] = [lookUp(text, tokens, tongue, RECALL_WORDS), lookUp(text, tokens, tongue)];
    const twinOf = ({ start, end }: Match): Match | undefined =>
      shared.find((other) => other.start === start && other.end === end);
    return own.map((match) => termOf(match, twinOf(match)));
  };
  const lead = known(lookUp(text, tokens, 'vi', RECALL_WORDS)) - known(lookUp(text, tokens, 'en', RECALL_WORDS));
  const terms = read(lead === 0 ? detectTongue(tokens) : lead > 0 ? 'vi' : 'en').filter((term) => term.text !== '');
  return [...new Map(terms.map((term) => [term.text, term])).values()];
}

function termOf({ text, candidates }: Match, twin: Match | undefined): Term {
  const [first] = candidates;
  const all = [...candidates, ...(twin?.candidates ?? [])].filter(({ guessed }) => guessed === first.guessed);
  const senses = all.flatMap(({ sense, implies }): Sense[] => (implies ? [sense, implies] : [sense]));
  const { is } = first.sense;
  const isGrammar = GRAMMAR.has(is) || (is === 'filler' && text.length < SHORTEST_TELLING_FILLER);
  const weight = first.guessed ? 'full' : isGrammar ? 'grammar' : LOOSE.has(is) ? 'loose' : 'full';
  return {
    text: indexWords(text),
    clues: weight === 'full' ? senses.flatMap(cluesOf) : [],
    weight,
    isGuessed: first.guessed,
    isKnown: first.sense.is !== 'unknown',
  };
}
