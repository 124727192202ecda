import { stat } from 'node:fs/promises';
import { PlayseedError } from '../../core/errors.ts';
import { backUp, restoreFile } from '../../core/shelf/backups.ts';
import { Meter, type Stage } from '../../core/shelf/meter.ts';
import { counted } from '../describe.ts';
import { checkInFile } from '../in-file.ts';
import { outPath } from '../out-file.ts';
import { type Result, tell } from '../output.ts';
import { STOP_SIGNALS } from '../stop.ts';
import { withStudio } from '../with-studio.ts';

const TELL_EVERY_MS = 2000;

const STAGES: Record<Stage, string> = {
  copying: 'Copying the library',
  packing: 'Writing the backup',
  receiving: 'Reading the backup',
  checking: 'Checking the backup',
  adding: 'Adding its games',
};

const games = (count: number): string => counted(count, 'game');

/** Tells how far slow work has got, and lets Ctrl+C end it tidily. */
async function metered<Value>(work: (meter: Meter) => Promise<Value>): Promise<Value> {
  const meter = new Meter();
  const cancel = (): void => meter.cancel();
  const telling = setInterval(() => {
    const { stage, done } = meter.read();
    tell(`${STAGES[stage]}: ${Math.floor(done * 100)}%`);
  }, TELL_EVERY_MS);
  for (const signal of STOP_SIGNALS) process.on(signal, cancel);
  return work(meter).finally(() => {
    clearInterval(telling);
    for (const signal of STOP_SIGNALS) process.off(signal, cancel);
  });
}

export async function backup(out: string, withMemory = false): Promise<Result> {
  const path = await outPath(out);
  const count = await withStudio((studio) => metered((meter) => backUp(studio, path, meter, withMemory)));
  const { size: bytes } = await stat(path);
  const text = `Wrote ${path} (${games(count)}, ${(bytes / 1e6).toFixed(1)} MB). "restore" adds it to any library.`;
  return { json: { path, bytes, games: count }, text };
}

export async function restore(path: string): Promise<Result> {
  await checkInFile(path, 'backup');
  const { stopped, ...restored } = await withStudio((studio) => metered((meter) => restoreFile(studio, path, meter)));
  const { added, updated, unchanged, unreadable, pictures } = restored;
  if (stopped) throw new PlayseedError('cancelled', `Stopped after adding ${games(added)}. Run it again for the rest.`);
  const lines = [
    `Added ${games(added)}.`,
    updated > 0 && `${games(updated)} here gained versions, progress or a star.`,
    unchanged > 0 && `Here already: ${games(unchanged)}.`,
    pictures > 0 && `Pictures added: ${pictures}.`,
    unreadable > 0 && `Left out, as damaged or made with a newer Playseed: ${games(unreadable)}.`,
  ];
  return { json: restored, text: lines.filter(Boolean).join('\n') };
}
