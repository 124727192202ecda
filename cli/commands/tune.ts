import type { Studio, Summary } from '../../core/studio/studio.ts';
import type { Balance } from '../../core/tune/balance.ts';
import { describeSummary } from '../describe.ts';
import type { SetUp } from '../needs.ts';
import { type Result, tell } from '../output.ts';
import { AT_TERMINAL, type Watch } from '../watch.ts';
import { withStudio } from '../with-studio.ts';
import { playWithBot } from './playtest.ts';

/** Has the expert play. If it fails, a repair that it can win becomes a new version. */
export async function checkAndRepair(
  studio: Studio,
  id: string,
  setUp: SetUp,
  watch: Watch = AT_TERMINAL,
): Promise<Summary> {
  const { summary, verdict } = await playWithBot(studio, id, { bot: 'expert', runs: 1 }, setUp, watch);
  for (const error of verdict.runs.flatMap((run) => run.errors)) watch.tell(error);
  if (verdict.won) return summary;
  watch.tell('It did not win. Mending where it failed…');
  const proposal = await studio.tuner.repair(id, verdict, watch.signal);
  if (proposal) return studio.tuner.accept(proposal);
  watch.tell('No repair let the bot win, so the game is left as it was.');
  return summary;
}

function describeBalance({ band, before, after }: Balance): string {
  const deaths = before === after ? `${after}` : `${before} before, ${after} now`;
  const fit = after >= band.least && after <= band.most ? 'within' : 'still outside';
  return `The novice bot's deaths a level: ${deaths}, ${fit} the ${band.least} to ${band.most} of this difficulty.`;
}

export function tune(id: string, setUp: SetUp): Promise<Result> {
  return withStudio(async (studio) => {
    const { version } = studio.show(id);
    const checked = await checkAndRepair(studio, id, setUp);
    const repairs = checked.version === version ? [] : checked.changes;
    if (checked.playtest === 'won') tell(`The novice bot is playing ${checked.title}…`);
    const { novice = null, proposal } = checked.playtest === 'won' ? await studio.tuner.balance(id) : {};
    const tuned = proposal ? await studio.tuner.accept(proposal) : checked;
    const summary = { ...tuned, changes: [...repairs, ...(proposal?.changes ?? [])] };
    const lines = [
      describeSummary(summary).text,
      ...(novice ? [describeBalance(novice)] : []),
      ...(summary.changes.length === 0 ? ['Nothing was changed.'] : []),
    ];
    return { json: { ...summary, novice }, text: lines.join('\n') };
  });
}
