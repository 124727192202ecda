import type { Audience } from '../schema/memory.ts';
import { MOST_WORDS, type Term } from './terms.ts';
import { WEAK } from './traits.ts';

/** The usual constant of reciprocal rank fusion. */
const DAMPING = 60;
/** An owl among the enemies is "the bird" less than a penguin hero is, yet never so much less as to lose a whole term. */
const WEAK_ANSWER = 1 - 1 / (2 * MOST_WORDS);
const SHORTEST_PREFIX = 3;
/** BM25's weights for each column. */
const BM25 = 'bm25(search_words, 3, 1, 1, 0)';

/** Scores by the number of a row of the index. Higher is better. */
export type Scores = Map<number, number>;

export type Way = 'title' | 'words' | 'meaning' | 'embedding';

/** A database with the full-text table `search_words (title, words, private, traits)`. */
export interface Corpus {
  column<Cell>(sql: string, ...values: string[]): Cell[];
  all<Row>(sql: string, ...values: string[]): Row[];
}

export interface Evidence {
  /** How many terms of full weight a row answers, by word or by meaning, out of `asked`. */
  answered: Scores;
  asked: number;
  lists: Partial<Record<Way, Scores>>;
}

export interface Ranked {
  row: number;
  score: number;
  by: Way[];
  answersAll: boolean;
}

export function gather(corpus: Corpus, terms: readonly Term[], size: number, audience: Audience): Evidence {
  const columns = audience === 'maker' ? '{title words private}' : '{title words}';
  const rowsOf = (query: string): number[] =>
    corpus.column('SELECT rowid FROM search_words WHERE search_words MATCH ?', query);
  const weighty = terms.filter(({ weight }) => weight === 'full');
  const answered: Scores = new Map();
  const meaning: Scores = new Map();
  const phrases = terms.map(({ text }) => `"${text}"`);
  for (const term of weighty) {
    const strengths: Scores = new Map();
    for (const { traits, strength } of term.clues.toSorted((one, other) => one.strength - other.strength)) {
      for (const row of rowsOf(`traits: (${traits.join(' OR ')})`)) strengths.set(row, strength);
    }
    const rarity = Math.log(1 + size / strengths.size);
    for (const [row, strength] of strengths) add(meaning, row, strength * rarity);
    let literal = rowsOf(`${columns}: "${term.text}"`);
    const isHalfTyped = !term.isKnown || term.isGuessed;
    if (literal.length === 0 && isHalfTyped && term === terms.at(-1) && term.text.length >= SHORTEST_PREFIX) {
      phrases.push(`"${term.text}"*`);
      literal = rowsOf(`${columns}: "${term.text}"*`);
    }
    const worths: Scores = new Map();
    for (const [row, strength] of strengths) worths.set(row, strength > WEAK ? 1 : WEAK_ANSWER);
    for (const row of literal) worths.set(row, 1);
    for (const [row, worth] of worths) add(answered, row, worth);
  }
  // With no word of full weight, the others must all be there.
  const query =
    weighty.length > 0 ? phrases.filter((_, at) => terms[at]?.weight !== 'grammar').join(' OR ') : phrases.join(' ');
  const sql = `SELECT rowid AS row, -${BM25} AS score FROM search_words WHERE search_words MATCH ?`;
  const scored = query ? corpus.all<{ row: number; score: number }>(sql, `${columns}: (${query})`) : [];
  const words: Scores = new Map(scored.map(({ row, score }) => [row, score]));
  return { answered, asked: weighty.length, lists: { words, meaning } };
}

/**
 * Reciprocal rank fusion, among rows that answer as many terms. Alone it would put a game that has one of the words
 * above a game that is all that they mean, since the first is in two lists. An exact title comes before all.
 */
export function fuse({ answered, asked, lists }: Evidence): Ranked[] {
  const fused = new Map<number, Ranked & { tier: number }>();
  for (const [way, scores] of Object.entries(lists) as [Way, Scores][]) {
    const ranks = ranksOf(scores);
    for (const [row, score] of scores) {
      const tier = answered.get(row) ?? 0;
      const entry = fused.get(row) ?? { row, score: 0, by: [], tier, answersAll: false };
      fused.set(row, entry);
      entry.score += 1 / (DAMPING + (ranks.get(score) ?? 0));
      entry.by.push(way);
      if (way === 'title') entry.tier = Number.MAX_SAFE_INTEGER;
      if (way !== 'embedding') entry.answersAll = Math.ceil(entry.tier) >= asked;
    }
  }
  // A game gets a new row whenever it changes, so the last changed wins a tie.
  return [...fused.values()].sort(
    (one, other) => other.tier - one.tier || other.score - one.score || other.row - one.row,
  );
}

/** The rank of each score, from 1. Equal scores share one. */
function ranksOf(scores: Scores): Map<number, number> {
  const rising = Float64Array.from(scores.values()).sort();
  const ranks = new Map<number, number>();
  for (const [at, score] of rising.entries()) ranks.set(score, rising.length - at);
  return ranks;
}

function add(scores: Scores, row: number, amount: number): void {
  scores.set(row, (scores.get(row) ?? 0) + amount);
}
