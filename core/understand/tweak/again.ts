import { levelIn } from './amounts.ts';
import type { Clause } from './clauses.ts';
import { has, is, SLIGHT, type Word } from './cue.ts';
import { whoIs } from './nouns.ts';
import type { Talk } from './talk.ts';

/** Hears a clause that only names another for the last request: "redo levels 1 and 3", "slower bats, and the slimes too". */
export function hearAgain(clause: Clause, talk: Talk): boolean {
  const last = talk.heard.at(-1);
  if (!last || !is(clause.after, 'and', 'comma')) return false;
  const { request, force } = last;
  // Verbs that were borrowed from the clause before take no room.
  const own = clause.words.filter(({ start, end }) => start < end);
  const level = request.ask === 'lay-out' && request.level && bareLevel(own);
  const [noun, ...others] = own.filter((word) => !is(word, ...SLIGHT, 'too'));
  const isLikewise = noun?.member && others.length === 0 && has(own, 'too', 'also');
  if (level) talk.hear(clause, { ask: 'lay-out', level });
  else if (isLikewise && (request.ask === 'number' || request.ask === 'dress') && request.who?.picture)
    talk.hear(clause, { ...request, who: whoIs(noun) }, force);
  else return false;
  return true;
}

function bareLevel(words: readonly Word[]): number | undefined {
  if (
    !words.every((word) => is(word, ...SLIGHT, 'number', 'ordinal') || (is(word, 'measure') && word.scale === 'levels'))
  )
    return undefined;
  return has(words, 'measure') ? levelIn(words) : words.find((word) => word.value)?.value;
}
