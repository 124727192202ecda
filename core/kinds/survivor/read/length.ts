import type { Reading } from '../../../understand/reading.ts';
import type { Term } from '../../../understand/term.ts';

const [SHORTEST, LONGEST] = [20, 1200];
const IN_MINUTES = /min|ph[uú]t/i;
const IN_HOURS = /hour|gi[oờ]|ti[eế]ng/i;

function secondsIn(text: string, value: number, notebook: Reading['notebook']): number {
  const unit = IN_HOURS.test(text) ? 3600 : IN_MINUTES.test(text) ? 60 : 1;
  const seconds = Math.round(value * unit);
  if (seconds < SHORTEST) return notebook.clamp(text, seconds, LONGEST, SHORTEST);
  if (seconds > LONGEST) notebook.longestRun(text, LONGEST / 60);
  return Math.min(seconds, LONGEST);
}

/** How long the run is, and the terms without the words that said so, which elsewhere ask for a timer. */
export function readLength(terms: readonly Term[], { notebook }: Reading): { asked: object; terms: Term[] } {
  const time = terms.find(
    ({ sense, negated, talk }) => sense.is === 'quantity' && sense.unit === 'time' && !negated && !talk,
  );
  if (time?.sense.is !== 'quantity') return { asked: {}, terms: [...terms] };
  return {
    asked: { seconds: secondsIn(time.text, time.sense.value, notebook) },
    terms: terms.map((term) => (term === time ? { ...term, sense: { is: 'filler' } } : term)),
  };
}
