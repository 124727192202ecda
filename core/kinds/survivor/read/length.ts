import type { Reading } from '../../../understand/reading.ts';
import type { Term } from '../../../understand/term.ts';

const [SHORTEST, LONGEST] = [20, 1200];
const IN_MINUTES = /min|ph[uú]t/i;

/** How long the run is, and the terms without the words that said so, which elsewhere ask for a timer. */
export function readLength(terms: readonly Term[], { notebook }: Reading): { asked: object; terms: Term[] } {
  const time = terms.find(
    ({ sense, negated, talk }) => sense.is === 'quantity' && sense.unit === 'time' && !negated && !talk,
  );
  if (time?.sense.is !== 'quantity') return { asked: {}, terms: [...terms] };
  const { value } = time.sense;
  const isInRange = value * 60 >= SHORTEST && value * 60 <= LONGEST;
  const seconds = IN_MINUTES.test(time.text)
    ? Math.round(60 * (isInRange ? value : notebook.clamp(time.text, value, LONGEST / 60)))
    : notebook.clamp(time.text, value, LONGEST, SHORTEST);
  return {
    asked: { seconds },
    terms: terms.map((term) => (term === time ? { ...term, sense: { is: 'filler' } } : term)),
  };
}
