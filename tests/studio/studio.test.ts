import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { EXAMPLES } from '../../renderer/text/examples.ts';
import { openStudio } from '../library/open-studio.ts';
import { temporaryHome } from './home.ts';

const SENTENCE = 'a cat collects fish in a summer meadow, 1 level';
const set = (field, value) => [{ op: 'set', field, value }];

describe('the studio', () => {
  test('a toggle is a new version with the same layout, and can be undone', async () => {
    const studio = openStudio();
    const made = await studio.make(SENTENCE, 7);
    expect(made).toMatchObject({ version: 1, seed: 7, changes: [], readBy: 'phrasebook', playtest: 'not-run' });
    const toggled = await studio.edit(made.id, set('season', 'winter'));
    const changes = [{ what: 'season', from: 'summer', to: 'winter' }];
    expect(toggled).toEqual({ ...made, version: 2, season: 'winter', changes });
    expect(studio.list('FISH')).toEqual([toggled]);
    expect(studio.undo(made.id)).toEqual(made);
    expect(studio.history(made.id)).toEqual([made, toggled]);
  });

  test('an edit that changes nothing makes no version', async () => {
    const studio = openStudio();
    const { id } = await studio.make(SENTENCE);
    expect(await studio.edit(id, set('season', 'summer'))).toMatchObject({ version: 1, changes: [] });
    expect(studio.history(id)).toHaveLength(1);
  });

  test('two edits at once both take effect', async () => {
    const studio = openStudio();
    const { id } = await studio.make(SENTENCE);
    await Promise.all([studio.edit(id, set('season', 'winter')), studio.edit(id, set('palette', 'neon'))]);
    expect(studio.show(id)).toMatchObject({ version: 3, season: 'winter', palette: 'neon' });
  });

  test("only the expert's verdict is kept, and it lasts until the play changes", async () => {
    const studio = openStudio();
    const { id } = await studio.make(SENTENCE);
    const idle = await studio.playtest(id, { bot: 'idle' });
    expect(idle).toMatchObject({ verdict: { won: false }, summary: { playtest: 'not-run' } });
    expect((await studio.playtest(id)).summary.playtest).toBe('won');
    expect((await studio.edit(id, set('palette', 'night'))).playtest).toBe('won');
    expect((await studio.edit(id, set('lives', 9))).playtest).toBe('not-run');
  });

  test('without an engine the game is kept, unproven, with the reason', async () => {
    const studio = openStudio();
    const { id } = await studio.make(SENTENCE);
    vi.stubEnv('PLAYSEED_CACHE', temporaryHome());
    onTestFinished(() => vi.unstubAllEnvs());
    expect(await studio.playtest(id)).toMatchObject({
      summary: { playtest: 'not-run' },
      verdict: null,
      reason: expect.stringContaining('not installed'),
    });
  });

  test.each(EXAMPLES.flatMap((example) => ['en', 'vi'].map((language) => [example[language], language, example])))(
    'the example "%s" is wholly understood, and casts what it shows',
    async (sentence, language, { hero, extra }) => {
      const studio = openStudio();
      const summary = await studio.make(sentence);
      expect(summary).toMatchObject({ language, notes: [] });
      expect(studio.game(summary.id).cast.find(({ role }) => role === 'hero').art).toEqual(hero);
      expect(summary.cast.map(({ art }) => art)).toContain(extra.id);
    },
  );
});
