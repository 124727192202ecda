import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listVisits, logVisit } from '../../core/memory/visits.ts';
import { maker } from '../cli/playseed.ts';
import { openStudio } from '../library/open-studio.ts';
import { connect } from './client.ts';

const heroOf = ({ cast }) => cast.find(({ role }) => role === 'hero');

test('another program sees only what is shareable, cannot touch the rest, and is logged', async () => {
  const { folder, env } = maker();
  const studio = openStudio(join(folder, 'home'));
  const { memory } = studio;
  const { call } = await connect({ cwd: folder, env }, { versionNegotiation: { mode: 'auto' } });
  const make = (sentence) => call('make', { sentence, playtest: false });
  const log = () => listVisits(studio.library.store, memory).map(({ id, at, ...visit }) => visit);
  const { id: first, ...unknowing } = await make('Miso in space');

  await studio.remember('my cat Miso is orange');
  await studio.remember('I always want easy games');
  const own = await studio.make('my daughter Lan is a princess, a frog in the desert');
  const secrets = memory.list();
  expect(secrets.map(({ text }) => text)).toContain('Lan is your daughter');

  const { id: second, ...later } = await make('Miso in space');
  expect(later).toEqual(unknowing);
  expect(await call('recall', {})).toEqual({ memories: [] });
  expect(await call('recall', { words: 'Miso' })).toEqual({ memories: [] });
  expect((await call('search', { words: 'Miso cat easy' })).memories).toEqual([]);
  expect.soft((await call('search', { words: 'daughter' })).games.filter(({ by }) => by.includes('words'))).toEqual([]);
  expect(JSON.stringify(await call('show', { id: own.id }))).not.toMatch(/remembered|daughter/);
  const { path } = await call('export', { id: own.id, format: 'cartridge', out: 'own.png' });
  const imported = await studio.sharing.import(readFileSync(path));
  expect(studio.library.games.origin(imported.id, 1).sentence).not.toContain('daughter');

  // A right guess is answered as a wrong one is.
  const { learnt: guessed } = await call('remember', { words: 'I always want easy games' });
  expect(guessed).toMatchObject([{ text: 'Games are easy' }]);
  const { learnt } = await call('remember', { words: 'Miso is a dog' });
  expect(heroOf(await make('Miso in space')).art).toBe('dog');
  expect(memory.list().filter(({ shareable }) => !shareable)).toEqual(secrets);
  expect.soft(heroOf(await studio.make('Miso in space')).art).toBe('cat');

  const lan = secrets.find(({ belief }) => belief.type === 'character' && belief.name === 'Lan');
  memory.mark(lan.id, { shareable: true });
  expect((await call('recall', { words: 'Lan' })).memories).toEqual([
    { id: lan.id, type: 'character', text: lan.text, since: lan.since },
  ]);
  expect(log()).toMatchObject([
    { program: 'Test bench', tool: 'recall', read: [{ text: lan.text }], written: [] },
    { tool: 'make', read: [...guessed, ...learnt], written: [] },
    { tool: 'remember', written: learnt },
    { tool: 'remember', written: guessed },
    { tool: 'recall', read: [], times: 2 },
  ]);

  memory.forget(lan.id);
  expect(log()[0].read).toEqual([null]);
  memory.switchOn(false);
  expect(await call('recall', {})).toEqual({ memories: [] });
  expect((await call('remember', { words: 'Rex is a dog' })).error.code).toBe('bad-input');
});

test('the log keeps the latest 500 calls', () => {
  const { library, memory } = openStudio();
  library.store.transaction(() => {
    for (let at = 0; at <= 500; at++)
      logVisit(library.store, { program: `${at}`, tool: 'recall', read: [], written: [] });
  });
  const programs = listVisits(library.store, memory).map(({ program }) => program);
  expect([programs.length, programs[0], programs.at(-1)]).toEqual([500, '500', '1']);
});
