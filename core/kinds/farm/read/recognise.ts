import { cueFinder } from '../../../understand/cues.ts';
import { lexiconOf } from '../../../understand/lexicon.ts';
import { readTerms, type Split } from '../../../understand/read-terms.ts';
import type { KindReader } from '../../../understand/reading.ts';
import type { Term } from '../../../understand/term.ts';
import { FARM_WORDS, FARMING_WORDS } from '../words.ts';
import { joinMoney } from './money.ts';
import { readFarm } from './read.ts';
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

/** A farm's signs are weighed against those of other games already, so what is left of them outweighs any description. */
const HEAD_START = 20;

/** The trial reading is kept, since it is the real one if the sentence is a farm. */
const trials = new WeakMap<Split, Term[]>();

function farmTermsOf(words: Split): Term[] {
  const terms = trials.get(words) ?? joinMoney(readTerms(words, farmLexicon), words.text);
  trials.set(words, terms);
  return terms;
}

export const FARM_READER: KindReader = {
  signs: [],
  leaning({ words }) {
    const isCostly = words.tokens.length > LONGEST_TRIAL;
    if (isCostly && findFarming(words.tokens, words.tongue).length === 0) return 0;
    const terms = farmTermsOf(words);
    const isPlatformer = terms.some(
      ({ negated, sense }) =>
        !negated && (sense.is === 'famous' || (sense.is === 'kind' && sense.kind === 'platformer')),
    );
    const leaning = isPlatformer ? 0 : leaningToFarm(terms);
    return leaning >= ENOUGH ? HEAD_START + leaning : 0;
  },
  read: (reading) => readFarm(farmTermsOf(reading.story.words), reading),
};
