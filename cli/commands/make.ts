import { describeFailure } from '../../core/studio/failure.ts';
import type { Studio, Summary } from '../../core/studio/studio.ts';
import { describeSummary } from '../describe.ts';
import type { SetUp } from '../needs.ts';
import { type Result, tell } from '../output.ts';
import { AT_TERMINAL, type Watch } from '../watch.ts';
import { withStudio } from '../with-studio.ts';
import { checkAndRepair } from './tune.ts';

interface Options {
  seed?: number;
  model: boolean;
  memory?: boolean;
  playtest: boolean;
}

/** The game is saved by now, so a missing or broken engine is a warning and the maker still gets the id. */
export async function checkSaved(
  studio: Studio,
  made: Summary,
  setUp: SetUp,
  watch: Watch = AT_TERMINAL,
): Promise<Summary> {
  try {
    const checked = await checkAndRepair(studio, made.id, setUp, watch);
    // A repair is a later version, which would not repeat what the words changed, or asked for in vain.
    const repairs = checked.version === made.version ? [] : checked.changes;
    const { notes, trouble, remembered, learnt } = made;
    return { ...checked, changes: [...made.changes, ...repairs], notes, trouble, remembered, learnt };
  } catch (error) {
    watch.tell(`The game is saved, but no bot could play it. ${describeFailure(error).message}`);
    return made;
  }
}

export async function make(sentence: string, { playtest, ...options }: Options, setUp: SetUp): Promise<Result> {
  await setUp(['art']);
  return withStudio(async (studio) => {
    const { trouble, ...made } = await studio.makeWithModel(sentence, options);
    if (trouble) tell(trouble);
    return describeSummary(playtest ? await checkSaved(studio, made, setUp) : made);
  });
}
