import { PlayseedError } from '../../core/errors.ts';
import { writeWhole } from '../../core/export/write.ts';
import { takeShot } from '../../core/preview/shot.ts';
import type { Game } from '../../core/schema/game.ts';
import { counted } from '../describe.ts';
import { type SetUp, TO_PLAY } from '../needs.ts';
import { outPath, warnIfMisnamed } from '../out-file.ts';
import type { Result } from '../output.ts';
import { withStudio } from '../with-studio.ts';

interface Options {
  out: string;
  level: number;
  at: number;
}

export async function frameOf(
  game: Game,
  { level, at }: Omit<Options, 'out'>,
  setUp: SetUp,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  if (level > game.levels.length) {
    throw new PlayseedError(
      'bad-input',
      `There is no level ${level}: the game has ${counted(game.levels.length, 'level')}.`,
    );
  }
  await setUp([...TO_PLAY, 'chromium']);
  return takeShot(game, { level: level - 1, seconds: at }, signal);
}

export async function shot(id: string, { out, ...moment }: Options, setUp: SetUp): Promise<Result> {
  const path = await outPath(out);
  const game = await withStudio((studio) => studio.game(id));
  await writeWhole(path, await frameOf(game, moment, setUp));
  warnIfMisnamed(path, '.png');
  return { json: { path }, text: `Wrote ${path}` };
}
