import {
  copyFileSync,
  existsSync,
  globSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BackupFolder } from '../../core/library/backup-folder.ts';
import { LIBRARY_FILE, Library } from '../../core/library/library.ts';
import { restoreFile } from '../../core/shelf/backups.ts';
import { writeAutomaticBackup } from '../../core/shelf/write-automatic-backup.ts';
import { Studio } from '../../core/studio/studio.ts';
import { maker } from '../cli/playseed.ts';
import { addGame, addVersion } from '../library/games.ts';
import { temporaryHome } from '../studio/home.ts';

const fileIn = (home) => join(home, LIBRARY_FILE);
const backupsIn = (home) => new BackupFolder(fileIn(home)).backups();
const titlesOf = (studio) => studio.list().map(({ title }) => title);

async function visit(home, work = () => {}) {
  const studio = new Studio({ home });
  try {
    return await work(studio);
  } finally {
    await studio.close();
  }
}

/** Changes the library as a studio would that died before its next backup. */
function unbackedUp(home, work) {
  const library = new Library(home);
  work(library);
  library.close();
}

async function homeWith(...titles) {
  const home = temporaryHome();
  for (const title of titles) await visit(home, ({ library }) => addGame(library, title));
  return home;
}

function spoilTable(home, table) {
  const file = new Sqlite(fileIn(home));
  const page = file.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table);
  const size = file.pragma('page_size', { simple: true });
  file.close();
  writeFileSync(fileIn(home), readFileSync(fileIn(home)).fill(0xab, (page - 1) * size, page * size));
}

const overwrite = (home) => writeFileSync(fileIn(home), 'not a library '.repeat(999));

describe('a damaged library', () => {
  test.each([
    ['overwritten', overwrite],
    ['emptied', (home) => truncateSync(fileIn(home))],
    ['cut short', (home) => truncateSync(fileIn(home), statSync(fileIn(home)).size / 2)],
    ['spoilt in the middle', (home) => spoilTable(home, 'versions')],
  ])('%s, is kept, and the latest backup takes its place', async (_, damage) => {
    const home = await homeWith('One', 'Two');
    const [latest] = backupsIn(home);
    damage(home);
    const damaged = readFileSync(fileIn(home));

    await visit(home, (studio) => {
      expect(titlesOf(studio)).toEqual(['Two', 'One']);
      expect(studio.recovery).toMatchObject({ backupAt: new Date(latest.madeAt).toISOString(), rescued: 0 });
      expect(readFileSync(studio.recovery.keptAt).equals(damaged)).toBe(true);
    });
    await visit(home, (studio) => expect(studio.recovery).toBeUndefined());
  });

  test('gives up the later work that can still be read', async () => {
    const home = await homeWith('One');
    unbackedUp(home, (library) => {
      addVersion(library, library.games.cards()[0].id, 'One again');
      addGame(library, 'Two');
    });
    spoilTable(home, 'runs');
    await visit(home, (studio) => {
      expect(studio.recovery.rescued).toBe(2);
      expect(titlesOf(studio)).toEqual(['Two', 'One again']);
    });
  });

  test('falls back on the older backup if the latest is damaged too', async () => {
    const home = await homeWith('One', 'Two');
    truncateSync(backupsIn(home)[0].path, 5000);
    overwrite(home);
    expect(await visit(home, titlesOf)).toEqual(['One']);
  });

  test('with no backup is left as it is, and the error says what to do', async () => {
    const home = temporaryHome();
    overwrite(home);
    const before = readFileSync(fileIn(home));
    await expect(visit(home)).rejects.toThrow(/is damaged.*move the file away/);
    expect(readFileSync(fileIn(home)).equals(before)).toBe(true);
    rmSync(fileIn(home));
    expect(await visit(home, titlesOf)).toEqual([]);
  });

  test('is never backed up over a sound copy', async () => {
    const home = await homeWith('One');
    const before = backupsIn(home);
    spoilTable(home, 'versions');
    expect(() => writeAutomaticBackup(fileIn(home))).toThrow('is damaged');
    expect(globSync('automatic-backups/*', { cwd: home })).toHaveLength(1);
    expect(backupsIn(home)).toEqual(before);
  });

  test('that is too large to check at each start is restored after the damage is met', async () => {
    const home = temporaryHome();
    await visit(home, ({ library }) => library.keepThumbnail(addGame(library, 'Large'), 1, new Uint8Array(17e6)));
    spoilTable(home, 'versions');
    await expect(visit(home, titlesOf)).rejects.toThrow('is damaged');
    expect(await visit(home, titlesOf)).toEqual(['Large']);
  });

  test('is not replaced under a program that has it open', async () => {
    const home = await homeWith('One');
    await visit(home, async () => {
      spoilTable(home, 'versions');
      await expect(visit(home, titlesOf)).rejects.toThrow('Close every Playseed program');
      expect(existsSync(join(home, 'damaged'))).toBe(false);
    });
    expect(await visit(home, titlesOf)).toEqual(['One']);
  });

  test('is restored once by two commands at the same moment, which say so', async () => {
    const { folder, make, json } = maker();
    const made = await make('a duck snake game');
    const home = join(folder, 'home');
    overwrite(home);
    const answers = await Promise.all([json('list'), json('list')]);
    expect(answers.map(({ value }) => value)).toEqual([[made], [made]]);
    const kept = globSync(`damaged/*/${LIBRARY_FILE}`, { cwd: home });
    expect(kept).toHaveLength(1);
    expect(answers.map(({ stderr }) => stderr).join()).toMatch(/The library was damaged.*restored.*kept at .*damaged/);
  });
});

test('a library from a newer Playseed is refused untouched, and never taken for damaged', async () => {
  const home = await homeWith('One');
  unbackedUp(home, ({ store }) => store.run('PRAGMA user_version = 999'));
  spoilTable(home, 'runs');
  const before = readFileSync(fileIn(home));
  await expect(visit(home)).rejects.toThrow('newer Playseed');
  expect(readFileSync(fileIn(home)).equals(before)).toBe(true);
});

describe('automatic backups', () => {
  const holds = (home, word) =>
    globSync('automatic-backups/*', { cwd: home }).some((name) => readFileSync(join(home, name)).includes(word));

  test('are made only after a change, and the last two are kept', async () => {
    const home = await homeWith('One', 'Two', 'Three');
    const before = backupsIn(home);
    expect(before).toHaveLength(2);
    await visit(home, (studio) => studio.show(studio.library.games.cards()[0].id));
    expect(backupsIn(home)).toEqual(before);
  });

  test('take in the games of a restore', async () => {
    const [home, other] = [await homeWith('One'), await homeWith('Brought')];
    await visit(home, (studio) => restoreFile(studio, fileIn(other)));
    expect(holds(home, 'Brought')).toBe(true);
  });

  test('are made in an open studio once it is quiet, and five minutes apart', async () => {
    vi.useFakeTimers({ toFake: ['Date', 'performance'] });
    onTestFinished(() => vi.useRealTimers());
    const home = temporaryHome();
    await visit(home, async ({ library, keeper }) => {
      const countAfter = async (seconds) => {
        addGame(library, 'Another');
        vi.advanceTimersByTime(seconds * 1000);
        await keeper.backUpIfQuiet();
        return backupsIn(home).length;
      };
      expect([await countAfter(1), await countAfter(60), await countAfter(60), await countAfter(240)]).toEqual([
        0, 1, 1, 2,
      ]);
    });
  });

  test('lose a game that is deleted for good, and a fact that is forgotten', async () => {
    const home = await homeWith('Kept', 'Zanzibar');
    await visit(home, (studio) => studio.remember('my cat is called Quillon'));
    expect([holds(home, 'Zanzibar'), holds(home, 'Quillon')]).toEqual([true, true]);
    await visit(home, ({ library, memory }) => {
      const [{ id }] = library.games.cards('zanzibar');
      library.shelf.setBinned(id, true);
      library.shelf.delete(id);
      memory.facts.forgetAll();
      expect([holds(home, 'Zanzibar'), holds(home, 'Quillon'), holds(home, 'Kept')]).toEqual([false, false, true]);
    });
  });

  test('open as a library', async () => {
    const [home, other] = [await homeWith('One'), temporaryHome()];
    copyFileSync(backupsIn(home)[0].path, fileIn(other));
    expect(await visit(other, titlesOf)).toEqual(['One']);
  });
});
