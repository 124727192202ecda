import { cueFinder } from '../../../understand/cues.ts';
import { lexiconOf } from '../../../understand/lexicon.ts';
import { readTerms, type Split } from '../../../understand/read-terms.ts';
import { is, type Term } from '../../../understand/term.ts';
import { FARM_WORDS, FARMING_WORDS } from '../words.ts';
import { joinMoney } from './money.ts';
import { leaningToFarm } from './signs.ts';

const farmLexicon = lexiconOf(FARM_WORDS);
const findFarming = cueFinder(
  FARMING_WORDS.map(({ en, vi, abroad }) => ({
    label: true,
    en,
    vi: `${vi ?? ''}, ${en ?? ''}`,
    abroad: `${abroad ?? ''}, ${en ?? ''}`,
  })),
);

/** A short sentence is read as a farm on trial, typos and all. A long one is slow to read twice, so it must first show a word of farming. */
const LONGEST_TRIAL = 30;
const ENOUGH = 1.5;

/** The sentence in the farm's meanings, if it asks for a farm. */
export function farmTermsOf(words: Split): Term[] | undefined {
  const isCostly = words.tokens.length > LONGEST_TRIAL;
  if (isCostly && findFarming(words.tokens, words.tongue).length === 0) return undefined;
  const terms = joinMoney(readTerms(words, farmLexicon), words.text);
  const isPlatformer = terms.some((term) => !term.negated && is(term, 'kind', 'famous'));
  return !isPlatformer && leaningToFarm(terms) >= ENOUGH ? terms : undefined;
}
