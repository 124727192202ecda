import type { Summary } from '../../core/studio/studio.ts';
import { describeSummary } from '../describe.ts';
import type { SetUp } from '../needs.ts';
import { type Result, tell } from '../output.ts';
import { withStudio } from '../with-studio.ts';
import { checkSaved } from './make.ts';

/** A change of look or name leaves the play, and so its verdict, as it was. */
export function needsBot({ changes, playtest }: Summary): boolean {
  return changes.length > 0 && playtest !== 'won';
}

export async function tweak(
  id: string,
  words: string,
  { model, memory, playtest }: { model: boolean; memory?: boolean; playtest: boolean },
  setUp: SetUp,
): Promise<Result> {
  await setUp(['art']);
  return withStudio(async (studio) => {
    const { trouble, ...tweaked } = await studio.tweak(id, words, { model, memory });
    if (trouble) tell(trouble);
    const summary = playtest && needsBot(tweaked) ? await checkSaved(studio, tweaked, setUp) : tweaked;
    const { json, text } = describeSummary(summary);
    return { json, text: tweaked.changes.length > 0 ? text : `${text}\nNothing was changed.` };
  });
}
