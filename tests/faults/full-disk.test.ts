import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { Library } from '../../core/library/library.ts';
import { Studio } from '../../core/studio/studio.ts';
import { COMMAND } from '../cli/playseed.ts';
import { addGame } from '../library/games.ts';
import { temporaryHome } from '../studio/home.ts';

const SMALL_DISK = 'mount -t tmpfs -o size=4m small "$PLAYSEED_HOME"';
const onSmallDisk = (home, script) =>
  spawnSync(
    'unshare',
    ['--map-root-user', '--mount', 'sh', '-c', `${SMALL_DISK} && ${script}`, process.execPath, COMMAND],
    {
      env: { ...process.env, PLAYSEED_HOME: home },
      encoding: 'utf8',
    },
  );
const canMount = onSmallDisk(tmpdir(), 'true').status === 0;

test.runIf(canMount)('on a disk that is really full a game is refused, and all is there once room is made', () => {
  const { stdout } = onSmallDisk(
    temporaryHome(),
    `"$0" "$1" make 'a duck snake game' --no-playtest --json
     cat /dev/zero > "$PLAYSEED_HOME/filler"
     "$0" "$1" make 'a frog snake game' --no-playtest --json
     rm "$PLAYSEED_HOME/filler"
     "$0" "$1" list --json`,
  );
  const [made, refused, listed] = stdout.trim().split('\n').map(JSON.parse);
  expect(refused.error).toMatchObject({ code: 'library-failed', message: expect.stringContaining('disk is full') });
  expect(listed).toEqual([made]);
});

test('a studio whose disk fills keeps every version, and carries on when there is room', async () => {
  const home = temporaryHome();
  const studio = new Studio({ home });
  const id = addGame(studio.library, 'Before');
  const { store } = studio.library;
  const rename = (value) => studio.edit(id, [{ op: 'set', field: 'title', value }]);

  store.get('PRAGMA max_page_count = 1');
  await expect(rename('During')).rejects.toThrow('disk is full');
  await expect(studio.make('a duck snake game')).rejects.toThrow('disk is full');
  expect(studio.list()).toMatchObject([{ title: 'Before', version: 1 }]);

  store.get('PRAGMA max_page_count = 100000');
  await rename('After');
  await studio.close();
  const library = new Library(home);
  expect(library.games.history(id).map(({ game }) => game.title)).toEqual(['Before', 'After']);
  library.close();
});
