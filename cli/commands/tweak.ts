import { describeSummary } from '../describe.ts';
import type { SetUp } from '../needs.ts';
import { type Result, tell } from '../output.ts';
import { withStudio } from '../with-studio.ts';
import { checkSaved } from './make.ts';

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
    const isChanged = tweaked.changes.length > 0;
    // A change of look or name leaves the play, and so its verdict, as it was.
    const needsBot = playtest && isChanged && tweaked.playtest !== 'won';
    const { json, text } = describeSummary(needsBot ? await checkSaved(studio, tweaked, setUp) : tweaked);
    return { json, text: isChanged ? text : `${text}\nNothing was changed.` };
  });
}
