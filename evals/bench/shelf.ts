import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { Library } from '../../core/library/library.ts';
import { foldForSearch } from '../../core/library/search.ts';
import { makeGame } from '../../core/make.ts';
import { paintPoster } from '../../core/pack/poster.ts';
import { appRoot } from '../../core/paths.ts';
import { EXAMPLE_SENTENCES } from '../../core/shelf/examples.ts';
import { serve } from '../../core/studio/serve.ts';
import { Studio } from '../../core/studio/studio.ts';

const SHELF_GAMES = 5000;

/** Common words, rare ones, and one that nothing has. Each finds another number of games than the one before. */
const SEARCHES = ['fox', '4321', 'chef crab', 'zzz', 'ten lua', 'knight 12', 'e'];
const OPENINGS = 7;

type ShelfTimes = Record<'open' | 'search', number[]>;

/**
 * Gives the library in `home` this many games: whole ones of every kind and both languages, each with its thumbnail,
 * and then copies of their rows under numbered titles. Every third has been played.
 */
function fillLibrary(home: string, count: number): void {
  const library = new Library(home);
  const { store, games } = library;
  library.keepSetting('examples', 'done');
  const sentences = Object.values(EXAMPLE_SENTENCES).flatMap((each) => Object.values(each));
  const originals = sentences.slice(0, count).map((sentence) => {
    const made = makeGame(sentence);
    const { gameId } = games.create({ ...made, words: sentence, edits: [], changes: [] });
    library.keepThumbnail(gameId, 1, paintPoster(made.game));
    return gameId;
  });
  // As long as a real one.
  const save = JSON.stringify({ format: 1, best: 120, level: 1, stars: [2], snapshot: 'A'.repeat(36_000) });
  store.transaction(() => {
    for (let number = originals.length + 1; number <= count; number++) {
      const id = games.duplicate(originals[number % originals.length] as string);
      store.run(
        `UPDATE versions SET title = title || @ending, search_text = search_text || @found,
           game = json_set(game, '$.title', title || @ending) WHERE game_id = @id`,
        { id, ending: ` ${number}`, found: foldForSearch(`\n${number}`) },
      );
      if (number % 3 === 0) library.keepPlaySave(id, save);
    }
  });
  library.close();
}

/**
 * The milliseconds from the click on "My games", and from each search's input, to the frame that shows its cards.
 * The first opening is the studio's first since it started.
 */
export async function shelfMilliseconds(browser: Browser): Promise<ShelfTimes> {
  await using home = await mkdtempDisposable(join(tmpdir(), 'playseed-bench-'));
  fillLibrary(home.path, SHELF_GAMES);
  return await timeShelf(browser, home.path);
}

/** The same for a library that has been filled already. */
async function timeShelf(browser: Pick<Browser, 'newPage'>, home: string): Promise<ShelfTimes> {
  await using opened = new AsyncDisposableStack();
  const workerPath = join(appRoot, 'core', 'studio', 'worker.ts');
  const studio = opened.adopt(new Studio({ home, workerPath }), (each) => each.close());
  const { address } = opened.adopt(await serve(studio), (each) => each.close());
  const page = opened.use(await browser.newPage({ viewport: { width: 1360, height: 850 }, locale: 'en-GB' }));
  await page.goto(address);
  await page.locator('.power-light:not([data-engine="starting"])').waitFor({ timeout: 120_000 });

  const times: ShelfTimes = { open: [], search: [] };
  const button = page.getByRole('button', { name: 'My games' });
  while (times.open.length < OPENINGS) {
    await page.keyboard.press('Escape');
    times.open.push(
      await untilShown(page, 'click', `[aria-setsize="${SHELF_GAMES}"] .cartridge`, () => button.click()),
    );
  }
  for (const search of SEARCHES) {
    const { total: found } = await studio.finder.page({ view: 'all', search, offset: 0, limit: 1 });
    const shown = found > 0 ? `[aria-setsize="${found}"] .cartridge` : '.shelf-nothing';
    times.search.push(await untilShown(page, 'input', shown, () => page.getByRole('searchbox').fill(search)));
  }
  return times;
}

/** From the event that `act` causes until a frame has been drawn with `selector` in it. */
async function untilShown(page: Page, type: string, selector: string, act: () => Promise<void>): Promise<number> {
  // As a maker would, it looks at what is there first.
  await page.waitForTimeout(700);
  if ((await page.locator(selector).count()) > 0) throw new Error(`${selector} was there already`);
  const watch = await page.evaluateHandle(
    (wanted) => {
      const { promise, resolve } = Promise.withResolvers<number>();
      const heard = ({ timeStamp }: Event): void => {
        const look = (): void => {
          // A timer set while a frame is prepared fires once that has been painted.
          if (document.querySelector(wanted.selector)) setTimeout(() => resolve(performance.now() - timeStamp));
          else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
      };
      addEventListener(wanted.type, heard, { once: true, capture: true });
      return { promise };
    },
    { type, selector },
  );
  await act();
  return watch.evaluate(({ promise }) => promise);
}
