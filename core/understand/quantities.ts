import type { Sense } from './sense.ts';
import { hasFrame, is, type Term } from './term.ts';

/** Joins the words of a number ("twenty five", "mười hai"), and a number with its unit ("5 lives", "levels: 6"). */
export function joinQuantities(text: string, terms: readonly Term[]): Term[] {
  const joined: Term[] = [];
  for (const term of terms) {
    const last = joined.at(-1);
    // "3 hard levels" is three levels, and hard.
    if (last && is(term, 'unit') && is(last, 'quality', 'difficulty') && is(joined.at(-2), 'number'))
      joined.splice(-2, 0, ...joined.splice(-1));
    const from = is(term, 'number') && (last?.text === ':' || hasFrame(last, 'be')) ? -2 : -1;
    const first = joined.at(from);
    const sense = first && merge(first, term);
    if (!first || !sense) joined.push(term);
    else joined.splice(from, -from, { ...first, sense, end: term.end, text: text.slice(first.start, term.end) });
  }
  return joined;
}

function merge(first: Term, second: Term): Sense | undefined {
  const [a, b] = [first.sense, second.sense];
  if (a.is === 'number' && b.is === 'unit') return { is: 'quantity', unit: b.unit, value: a.value };
  if (b.is !== 'number') return undefined;
  // "Level 3" is one level, not three of them.
  if (a.is === 'unit' && (first.plural || /^(lives|difficulty|độ khó|số .*)$/.test(first.phrase))) {
    return { is: 'quantity', unit: a.unit, value: b.value };
  }
  if (a.is !== 'number' || /\d/.test(second.text)) return undefined;
  return { is: 'number', value: b.value >= 100 ? a.value * b.value : a.value + b.value };
}
