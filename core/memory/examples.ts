import { foldForSearch } from '../library/search.ts';
import type { Example } from '../reread/prompt.ts';
import type { Correction, Fact } from '../schema/memory.ts';
import { noun } from '../suggest/phrases.ts';
import { ROLE_FIELDS } from './briefs.ts';
import { runsOf } from './references.ts';
import { isNearDuplicate } from './slots.ts';

const MOST_EXAMPLES = 4;
const MOST_WORDS = 4;
/** Under this share of a word's letter triples, the sentence is about something else. */
const LEAST_LIKENESS = 0.6;

/** The corrections whose words are most like the sentence's, the likest first. A drawing has no noun to give. */
export function examplesFor(text: string, facts: readonly Fact[]): (Example & { id: number })[] {
  const corrections = facts.flatMap(({ id, belief, standing }) =>
    belief.type === 'correction' && standing !== 'rolled-back' && !(belief.field === 'picture' && belief.value.own)
      ? [{ ...belief, id }]
      : [],
  );
  if (corrections.length === 0) return [];
  const runs = runsOf(text, MOST_WORDS).map(({ start, end }) => text.slice(start, end));
  const triples = new Set(triplesOf(text));
  const likeness = ({ word }: Correction): number => {
    const own = triplesOf(word);
    const shared = own.filter((triple) => triples.has(triple)).length / own.length;
    return shared > 0 && runs.some((run) => isNearDuplicate(run, word)) ? 2 : shared;
  };
  const latest = new Map(corrections.map((correction) => [`${correction.field}/${correction.word}`, correction]));
  return [...latest.values()]
    .reverse()
    .map((correction) => ({ correction, score: likeness(correction) }))
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .sort((one, other) => other.score - one.score)
    .slice(0, MOST_EXAMPLES)
    .map(({ correction }) => ({ ...exampleOf(correction), id: correction.id }));
}

function exampleOf({ word, field, value }: Correction): Example {
  if (field === 'picture') return { word, means: `is ${noun(value.id).one}` };
  return { word, means: field === 'role' ? `goes in ${ROLE_FIELDS[value]}` : `is the kind ${value}` };
}

function triplesOf(text: string): string[] {
  const padded = ` ${foldForSearch(text).replace(/[^\p{L}\p{N}]+/gu, ' ')} `;
  return Array.from({ length: padded.length - 2 }, (_, at) => padded.slice(at, at + 3));
}
