import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import type { Correction } from '../schema/memory.ts';
import type { Art } from '../schema/vocabulary.ts';
import { type Evidence, gatherEvidence, type Noun } from '../understand/evidence.ts';
import { is, quote, type Term } from '../understand/term.ts';
import { overlaps } from '../understand/tokens.ts';
import type { Member, Scene } from '../understand/tweak/scene.ts';
import { ROLE_FIELDS } from './briefs.ts';
import type { Fix } from './corrections.ts';
import { wordOf } from './learnt-words.ts';
import { wordsLike } from './patterns.ts';
import { nameKey } from './slots.ts';

const LONGEST_WORD = 40;
const MISREAD = wordsLike(
  'meant|means?|misunderstood|wrong|ý (?:tôi|mình|tớ|em|con) là|ý là|nghĩa là|tức là|không phải|sai rồi|nhầm',
);
const SECOND_THOUGHTS = wordsLike(
  `changed my mind|second thoughts?|rather|let's try|for a change|this time|also|too|as well|đổi ý|thử|lần này|thêm`,
);

/** One change to a game that was just read from `sentence`. `words` are empty for a choice in the gallery. */
export interface Amendment {
  sentence: string;
  words: string;
  before: Scene;
  after: Scene;
}

/** The parts of a change that put a reading right. To change what was read surely is a change of mind, unless the words say otherwise. */
export function fixesIn({ sentence, words, before, after }: Amendment): Fix[] {
  const isInsisted = MISREAD.test(words);
  if (!isInsisted && SECOND_THOUGHTS.test(words)) return [];
  const evidence = gatherEvidence(sentence);
  const { text, language } = evidence.reading;
  const fix = (correction: Correction, member?: Member): Fix[] =>
    correction.word.length > LONGEST_WORD
      ? []
      : [
          {
            correction,
            sentence,
            lang: language,
            role: member?.role ?? null,
            picture: member && !member.art.own ? member.art.id : null,
          },
        ];
  if (after.kind !== before.kind) {
    const word = kindWord(evidence, isInsisted);
    return word ? fix({ type: 'correction', field: 'kind', word, value: after.kind }) : [];
  }
  // A stand-in may be just what was meant, and then only its name changes.
  const isIn = (scene: Scene, { role, name, art }: Member): boolean =>
    scene.cast.some((other) => other.role === role && other.name === name && isSamePicture(other.art, art));
  const newcomers = after.cast.filter((member) => !isIn(before, member));
  return evidence.nouns.flatMap((noun): Fix[] => {
    const named = before.cast.filter(({ name }) => name === noun.cast?.wish.name);
    const read = named.find(({ role }) => ROLE_FIELDS[role] === noun.cast?.field) ?? named[0];
    if (!read || noun.phrase.givenName) return [];
    const word = wordOf(noun, text, language);
    const isGone = !isIn(after, read);
    const moved = (isGone ? after.cast : words === '' ? [] : newcomers).find(
      ({ role, art }) => role !== read.role && isSamePicture(art, read.art) && (role !== 'boss' || words !== ''),
    );
    if (moved) {
      const isOpen = noun.hold === 'guessed' || (isInsisted && noun.hold !== 'firm');
      return isOpen ? fix({ type: 'correction', field: 'role', word, value: moved.role }, moved) : [];
    }
    const shown = isGone ? newcomers.find(({ role }) => role === read.role) : undefined;
    if (!shown || !(isInsisted || isDoubtful(noun) || isAlsoCalled(shown.art, word))) return [];
    return fix({ type: 'correction', field: 'picture', word, value: shown.art }, shown);
  });
}

/** The word has no picture of its own, or was guessed at. */
export function isDoubtful({ phrase: { head, words }, isDescribed }: Noun): boolean {
  const isPartlyUnknown = /[^ -~]/.test(head.text) && words.some((word) => is(word, 'unknown'));
  return head.sense.is !== 'thing' || Boolean(head.sense.standIn) || head.guessed || isDescribed || isPartlyUnknown;
}

function isSamePicture(one: Art, other: Art): boolean {
  return one.id === other.id && JSON.stringify(one.own) === JSON.stringify(other.own);
}

/** "Mouse" is a name of the computer mouse too. */
function isAlsoCalled({ id, own }: Art, word: string): boolean {
  const { en = [], vi = [] } = (!own && findThing(id)?.names) || {};
  return [...en, ...vi].some((name) => ` ${name} `.includes(` ${word} `));
}

/** The word that should have shown the kind: one that the phrasebook lacks, beside "game" if it can be. */
function kindWord({ terms, nouns, reading }: Evidence, isInsisted: boolean): string | undefined {
  const isLoose = (term: Term): boolean => !term.negated && !nouns.some((noun) => noun.cast && overlaps(noun, term));
  const isUnknown = (term: Term): boolean =>
    is(term, 'unknown') || term.guessed || (term.sense.is === 'verb' && term.sense.frame === 'unknown');
  const named = terms.find((term) => !term.negated && is(term, 'kind', 'other-kind'));
  if (named) return isInsisted || is(named, 'other-kind') ? nameKey(named.text) : undefined;
  const at = terms.findIndex((term) => is(term, 'game'));
  const beside =
    at < 0 ? [] : reading.language === 'vi' ? terms.slice(at + 1, at + 4) : terms.slice(Math.max(0, at - 1), at);
  const end = beside.findIndex((term) => !(isUnknown(term) || (is(term, 'verb') && reading.language === 'en')));
  const run = end < 0 ? beside : beside.slice(0, end);
  if (run[0]) return nameKey(quote(reading.text, run[0], run.at(-1)));
  const unknown = terms.filter((term) => isLoose(term) && isUnknown(term));
  return unknown.length === 1 && isInsisted ? nameKey(unknown[0]?.text ?? '') : undefined;
}
