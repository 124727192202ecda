import { PlayseedError } from '../errors.ts';
import { type Card, LISTED } from '../library/games.ts';
import type { Library } from '../library/library.ts';
import { type ShelfPage, type ShelfQuery, VIEWS } from '../library/shelf.ts';
import { type Memory, recalled } from '../memory/memory.ts';
import type { Models } from '../model/models.ts';
import type { Fact, Recalled } from '../schema/memory.ts';
import { type Language, MAX_SENTENCE_LENGTH } from '../schema/vocabulary.ts';
import { isEnglishWord } from '../understand/dictionary.ts';
import { Embeddings } from './embeddings.ts';
import { GameIndex } from './game-index.ts';
import { gatherFromFacts } from './memories.ts';
import { type Evidence, fuse, gather, type Ranked, type Scores, type Way } from './rank.ts';
import { indexWords, MOST_WORDS, type Term, termsOf } from './terms.ts';
import { nearest } from './vectors.ts';

export const SEARCH_BUDGET_MS = 50;
/** Of the budget, what is left for comparing vectors and fusing once the search's own vector has come. */
const AFTER_EMBEDDING_MS = 15;
const USUAL_LIMIT = 10;
/** Whoever types a sign such as % or _ is after that very text. */
const PLAIN_WORDS = /^[\p{L}\p{M}\p{N}\p{Extended_Pictographic}\s,.!?'’"“”-]*$/u;

type Near = Record<'games' | 'facts', Scores>;

export interface Found {
  /** The sum of its reciprocal ranks. It orders hits that answer as many of the words. */
  score: number;
  by: Way[];
}

export interface SearchResults {
  games: (Pick<Card, 'id' | 'version' | 'title'> & Found)[];
  memories: (Recalled & Found)[];
}

export interface SearchOptions {
  limit?: number;
  /** Of the memories' texts. */
  language?: Language;
  /** An embedding is waited for only so long as the search can still end within this. */
  budgetMs?: number;
}

/** Finds games and memories by their words and by what the words mean. */
export class Finder {
  readonly embeddings: Embeddings;
  readonly #library: Library;
  readonly #memory: Memory;
  readonly #index: GameIndex;

  constructor(library: Library, memory: Memory, models: Models) {
    this.#library = library;
    this.#memory = memory;
    this.#index = new GameIndex(library.store);
    this.embeddings = new Embeddings(library, models);
  }

  /** The best first. Any word may match. Examples, the bin and closed facts are left out. */
  async search(text: string, options: SearchOptions = {}): Promise<SearchResults> {
    const { limit = USUAL_LIMIT, language = 'en', budgetMs = SEARCH_BUDGET_MS } = options;
    if (text.length > MAX_SENTENCE_LENGTH) {
      throw new PlayseedError('bad-input', `A search has at most ${MAX_SENTENCE_LENGTH} characters.`);
    }
    const deadline = performance.now() + budgetMs;
    const terms = termsOf(text);
    const facts = this.#memory.facts.audience === 'maker' ? this.#memory.facts.open() : this.#memory.inUse();
    const ofGames = this.#gather(text, terms);
    const ofFacts = facts.length > 0 ? gatherFromFacts(facts, terms) : undefined;
    const byId = new Map(facts.map((fact) => [fact.id, fact]));
    const near = await this.#near(text, terms, deadline, new Set(byId.keys()));
    ofGames.lists.embedding = near.games;
    if (ofFacts) ofFacts.lists.embedding = near.facts;
    const games = fuse(ofGames);
    const byRow = new Map(games.map((hit) => [hit.row, hit]));
    const found = ({ score, by }: Ranked): Found => ({ score: Number(score.toFixed(5)), by });
    return {
      games: this.#index
        .games([...byRow.keys()], LISTED, limit)
        .map(({ row, ...game }) => ({ ...game, ...found(byRow.get(row) as Ranked) })),
      memories: (ofFacts ? fuse(ofFacts) : [])
        .slice(0, limit)
        .map((hit) => ({ ...recalled(byId.get(hit.row) as Fact, language), ...found(hit) })),
    };
  }

  /** The games that hold every word as typed, an exact title first. If there are none, those that are all that it says. */
  cards(search = ''): Card[] {
    const { games } = this.#library;
    const literal = games.cards(search);
    const wanted = indexWords(search);
    if (wanted === '') return literal;
    const isExact = ({ title }: Card): number => Number(indexWords(title) === wanted);
    if (literal.length > 0) return literal.sort((one, other) => isExact(other) - isExact(one));
    if (!PLAIN_WORDS.test(search) || wanted.split(' ').length > MOST_WORDS) return [];
    const terms = termsOf(search).map((term) => (term.isGuessed ? { ...term, clues: [] } : term));
    const rows = fuse(this.#gather(search, terms)).flatMap(({ row, answersAll }) => (answersAll ? row : []));
    return games.cardsOf(this.#index.games(rows, LISTED).map(({ id }) => id));
  }

  /** An exact title, the games that hold every word as typed, and those that are all that it says. Failing those, the nearest. */
  async page(query: ShelfQuery): Promise<ShelfPage> {
    const { shelf } = this.#library;
    const { view, search } = query;
    if (indexWords(search) === '') return shelf.page(query);
    const deadline = performance.now() + SEARCH_BUDGET_MS;
    const terms = termsOf(search);
    const evidence = this.#gather(search, terms);
    const literal = shelf.matching(view, search);
    // Where the words were found as typed, an embedding could only reorder what follows them.
    if (literal.length === 0) evidence.lists.embedding = (await this.#near(search, terms, deadline)).games;
    const ranked = fuse(evidence);
    const inView = (isWanted: (hit: Ranked) => boolean): string[] =>
      this.#index
        .games(
          ranked.filter(isWanted).map(({ row }) => row),
          VIEWS[view].holds,
        )
        .map(({ id }) => id);
    const sure = new Set([
      ...inView(({ by }) => by.includes('title')),
      ...literal,
      ...inView(({ answersAll }) => answersAll),
    ]);
    return shelf.pageOf(sure.size > 0 ? [...sure] : inView(() => true), query);
  }

  /** Does a little of what a later search would have to do or go without. False when nothing is left. */
  async prepare(): Promise<boolean> {
    if (this.#index.step()) return true;
    // Builds the phrasebook's tables.
    termsOf('a fox');
    return (await this.embeddings.step(this.#memory.isOn && this.#memory.facts.audience === 'maker')) > 0;
  }

  #gather(search: string, terms: readonly Term[]): Evidence {
    try {
      while (this.#index.step());
    } catch (error) {
      // A full disk leaves the newest games out, and the rest can still be searched.
      if (!(error instanceof PlayseedError)) throw error;
    }
    const evidence = gather(this.#library.store, terms, this.#index.size, this.#memory.facts.audience);
    const title = new Map(this.#index.rowsTitled(search).map((row) => [row, 1]));
    return { ...evidence, lists: { title, ...evidence.lists } };
  }

  async #near(text: string, terms: Term[], deadline: number, factIds = new Set<number>()): Promise<Near> {
    const none: Near = { games: new Map(), facts: new Map() };
    const embedder = this.embeddings.embedder();
    // Something is always nearest to nonsense.
    const isWord = (term: Term): boolean => term.weight !== 'grammar' && (term.isKnown || isEnglishWord(term.text));
    if (!embedder || !terms.some(isWord)) return none;
    const games = this.embeddings.games.load(embedder.key);
    const facts = this.embeddings.facts.load(embedder.key).filter(({ row }) => factIds.has(row));
    if (games.length + facts.length === 0) return none;
    const vector = await this.embeddings.vectorOf(embedder, text, deadline - AFTER_EMBEDDING_MS - performance.now());
    return vector ? { games: nearest(games, vector), facts: nearest(facts, vector) } : none;
  }
}
