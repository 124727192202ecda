import { PlayseedError } from '../../core/errors.ts';
import { writeWhole } from '../../core/export/write.ts';
import { takeShot } from '../../core/preview/shot.ts';
import { counted } from '../describe.ts';
import { type SetUp, TO_PLAY } from '../needs.ts';
import { outPath } from '../out-file.ts';
import type { Result } from '../output.ts';
import { withStudio } from '../with-studio.ts';

interface Options {
  out: string;
  level: number;
  at: number;
}

export async function shot(id: string, { out, level, at }: Options, setUp: SetUp): Promise<Result> {
  const path = await outPath(out);
  const game = await withStudio((studio) => studio.game(id));
  if (level > game.levels.length) {
    throw new PlayseedError(
      'bad-input',
      `There is no level ${level}: the game has ${counted(game.levels.length, 'level')}.`,
    );
  }
  await setUp([...TO_PLAY, 'chromium']);
  await writeWhole(path, await takeShot(game, { level: level - 1, seconds: at }));
  return { json: { path }, text: `Wrote ${path}` };
}
