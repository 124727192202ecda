import { expect, onTestFinished, test, vi } from 'vitest';
import { make } from '../../cli/commands/make.ts';
import { temporaryHome } from '../studio/home.ts';
import { ambushed } from '../tune/broken.ts';

// Which sentences give a game that the expert loses depends on how levels are laid out.
vi.mock('../../core/make.ts', async (importOriginal) => {
  const real = await importOriginal();
  return { ...real, makeFromReading: (read) => ({ ...real.makeFromReading(read), game: ambushed() }) };
});

test.each([
  [true, { version: 2, playtest: 'won', changes: [{ from: 'crab', to: null }] }],
  [false, { version: 1, playtest: 'not-run', changes: [] }],
])(
  "make repairs a lost game only with its playtest (%s), and keeps the sentence's notes",
  async (playtest, summary) => {
    vi.stubEnv('PLAYSEED_HOME', temporaryHome());
    onTestFinished(() => vi.unstubAllEnvs());
    const { json } = await make('zxqv blorf wug', { playtest }, async () => {});
    expect(json).toMatchObject({ ...summary, notes: [{ code: 'not-understood' }] });
  },
);
