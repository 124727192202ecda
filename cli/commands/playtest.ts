import { PlayseedError } from '../../core/errors.ts';
import type { BotName, Run, Verdict } from '../../core/schema/verdict.ts';
import type { Studio, Summary } from '../../core/studio/studio.ts';
import { counted } from '../describe.ts';
import type { SetUp } from '../needs.ts';
import type { Result } from '../output.ts';
import { AT_TERMINAL, type Watch } from '../watch.ts';
import { withStudio } from '../with-studio.ts';

interface Options {
  bot: BotName;
  runs: number;
}

const ENDINGS: Record<Run['ending'], string> = {
  won: 'won',
  lost: 'lost',
  stuck: 'got no further',
  error: 'met an error',
};

export async function playWithBot(
  studio: Studio,
  id: string,
  options: Options,
  setUp: SetUp,
  { tell, signal }: Watch = AT_TERMINAL,
): Promise<{ summary: Summary; verdict: Verdict }> {
  const { title } = studio.show(id);
  await setUp(['native-engine']);
  tell(`The ${options.bot} bot is playing ${title}…`);
  const result = await studio.playtest(id, { ...options, signal });
  if (!result.verdict) throw new PlayseedError('not-installed', result.reason);
  return result;
}

export async function playtest(id: string, options: Options, setUp: SetUp): Promise<Result> {
  const { verdict } = await withStudio((studio) => playWithBot(studio, id, options, setUp));
  const lines = verdict.runs.flatMap(({ bot, ending, seconds, deaths, errors }, index) => [
    `Run ${index + 1}: the ${bot} bot ${ENDINGS[ending]} after ${seconds.toFixed(1)} s, with ${counted(deaths, 'death')}.`,
    ...errors,
  ]);
  return { json: verdict, text: lines.join('\n') };
}
