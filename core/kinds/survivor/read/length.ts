import type { Reading } from '../../../understand/reading.ts';
import type { Term } from '../../../understand/term.ts';

const [SHORTEST, LONGEST] = [20, 1200];
const IN_MINUTES = /min|ph[uú]t/i;
const IN_HOURS = /hour|gi[oờ]|ti[eế]ng/i;
const SO_LONG_A_RUN = { en: 'run of over 20 minutes', vi: 'trận nào dài hơn 20 phút' };

function secondsIn(text: string, value: number, notebook: Reading['notebook']): number {
  if (IN_HOURS.test(text)) {
    if (value * 3600 > LONGEST) notebook.lacking(text, SO_LONG_A_RUN);
    return Math.max(SHORTEST, Math.min(LONGEST, Math.round(value * 3600)));
  }
  if (!IN_MINUTES.test(text)) return notebook.clamp(text, value, LONGEST, SHORTEST);
  const isInRange = value * 60 >= SHORTEST && value * 60 <= LONGEST;
  return Math.round(60 * (isInRange ? value : notebook.clamp(text, value, LONGEST / 60)));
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
