import type { Reading } from '../reading.ts';
import type { Bilingual, Sense } from '../sense.ts';
import { hasFrame, is, quote, type Term } from '../term.ts';

const JUMPING: Bilingual = { en: 'jumping', vi: 'nhảy' };
const WAVE_COUNT: Bilingual = { en: 'choice of the number of waves', vi: 'tùy chỉnh số đợt' };
const SHOOTS = {
  sense: { is: 'verb', frame: 'fight' },
  implies: { is: 'ability', ability: 'shoot' },
  phrase: 'bắn',
} as const;
const WAVE = /^(wave|đợt)/;
const LEAST_HORDE = 100;

/** Without its accent, bắn is also a friend, but a fight needs its verb. */
export function findShooting(terms: readonly Term[]): readonly Term[] {
  if (terms.some((term) => hasFrame(term, 'fight'))) return terms;
  return terms.map((term, at) => (term.text === 'ban' && is(terms[at + 1], 'thing') ? { ...term, ...SHOOTS } : term));
}

/** Takes the platformer's meanings from words that have none in an action game, and notes those that asked for one. */
export function adaptTerms(terms: readonly Term[], has: readonly string[], { text, notebook }: Reading): Term[] {
  return terms.map((term, index): Term => {
    const { sense, implies } = term;
    const next = terms[index + 1];
    const isAsked = !term.negated && !term.talk;
    if (sense.is === 'number' && next && WAVE.test(next.phrase) && !/^(a|one|một)$/.test(term.phrase)) {
      notebook.lacking(quote(text, term, next), WAVE_COUNT);
      return { ...term, sense: { is: 'filler' } };
    }
    // "A thousand geese" are a great many, and were never counted.
    if (sense.is === 'number' && sense.value >= LEAST_HORDE && !/\d/.test(term.text) && !is(next, 'unit'))
      return { ...term, sense: { is: 'many' } };
    if (isAsked && /^(jump|nhảy)$/.test(term.phrase) && !has.includes('jumping')) notebook.lacking(term.text, JUMPING);
    if (sense.is === 'part' && sense.part === 'boss' && has.includes('bosses')) return { ...term, plural: false };
    if (implies && isHad(implies, has)) return { ...term, implies: undefined };
    // A swimmer asks for no pools, and whoever "squashes bugs" only beats them.
    if (implies?.is === 'idea' || (hasFrame(term, 'fight') && /^(squ|trample|giẫm|đạp)/.test(term.phrase)))
      return { ...term, implies: undefined };
    if (isHad(sense, has)) return { ...term, sense: { is: term.negated ? 'filler' : 'given' } };
    if (sense.is !== 'idea' && sense.is !== 'feel') return term;
    if (isAsked && !(sense.is === 'idea' && sense.refuses)) notebook.leftOut(term.text);
    return { ...term, sense: { is: 'filler' } };
  });
}

function isHad(sense: Sense, has: readonly string[]): boolean {
  if (sense.is === 'feel') return sense.feel === 'snappy' || has.includes(sense.feel);
  return (sense.is === 'ability' && has.includes(sense.ability)) || (sense.is === 'idea' && has.includes(sense.idea));
}
