import Sqlite from 'better-sqlite3';
import { searchTextOf } from '../memory/facts.ts';
import type { Belief, Fact } from '../schema/memory.ts';
import { type Evidence, gather } from './rank.ts';
import { indexWords, type Term } from './terms.ts';
import { trait, traitsOfArt } from './traits.ts';

/** Facts are few, so their index lives in memory for one search, and what is forgotten can be left in none. */
export function gatherFromFacts(facts: readonly Fact[], terms: readonly Term[]): Evidence {
  const database = new Sqlite(':memory:');
  try {
    database.exec(
      `CREATE VIRTUAL TABLE search_words USING fts5 (title, words, private, traits, tokenize = "porter ascii tokenchars '_'")`,
    );
    const insert = database.prepare('INSERT INTO search_words (rowid, title, words, traits) VALUES (?, ?, ?, ?)');
    database.transaction(() => {
      for (const { id, belief } of facts) {
        const name = 'name' in belief ? belief.name : '';
        insert.run(BigInt(id), indexWords(name), indexWords(searchTextOf(belief)), traitsOf(belief).join(' '));
      }
    })();
    const corpus = {
      column: <Cell>(sql: string, ...values: string[]): Cell[] =>
        database
          .prepare<string[], Cell>(sql)
          .pluck()
          .all(...values),
      all: <Row>(sql: string, ...values: string[]): Row[] => database.prepare<string[], Row>(sql).all(...values),
    };
    return gather(corpus, terms, facts.length, 'outside');
  } finally {
    database.close();
  }
}

function traitsOf(belief: Belief): string[] {
  if (belief.type === 'character') return traitsOfArt(belief.art, true);
  if (belief.type === 'link') return [trait('cast', belief.relation)];
  if (belief.field === 'picture') return traitsOfArt(belief.value, false);
  return [trait(belief.field === 'without' ? 'cast' : belief.field, String(belief.value))];
}
