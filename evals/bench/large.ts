import type { Browser } from 'playwright-core';
import { TILE } from '../../assets-gen/look.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { exportHtml } from '../../core/export/html.ts';
import { makeGame } from '../../core/make.ts';
import { packBundle } from '../../core/pack/bundle.ts';
import { HeadlessPreview } from '../../core/preview/headless.ts';
import { type Game, type Level, readGame } from '../../core/schema/game.ts';
import { tickMilliseconds } from './kinds.ts';
import { judged, printHead, printRow, timed } from './measure.ts';
import { SENTENCES } from './sentences.ts';

/** The level laid end to end, with one hero at its start and one way out at its end. */
function lengthened(level: Level, times: number): Level {
  const width = (level.tiles[0]?.length ?? 0) * TILE;
  const actors = Array.from({ length: times }, (_, copy) =>
    level.actors
      .filter(({ cast }) => (cast === 'hero' ? copy === 0 : copy === times - 1 || !['exit', 'boss'].includes(cast)))
      .map((actor) => ({ ...actor, id: copy === 0 ? actor.id : `${actor.id}-${copy}`, x: actor.x + copy * width })),
  );
  return { ...level, tiles: level.tiles.map((row) => row.repeat(times)), actors: actors.flat() };
}

async function benchSize(browser: Browser, name: string, game: Game): Promise<void> {
  const preview = await HeadlessPreview.open(browser);
  const show = (shown: Game, keepPlace: boolean): Promise<number> =>
    timed(() => preview.call('load', { bundle: packBundle(shown, 'bench'), save: null, keepPlace }));
  await show(makeGame(SENTENCES.platformer[0] ?? '').game, false);
  const first = await show(game, false);
  const toggle = await show(applyEdits(game, [{ op: 'set', field: 'palette', value: 'night' }]).game, true);
  const tick = await tickMilliseconds(preview, game);
  await preview.page.close();
  printRow(
    name,
    String(game.levels.reduce((count, { actors }) => count + actors.length, 0)),
    ...[first, toggle].map((value) => judged([value], { unit: 'ms' })),
    judged([tick], { unit: 'ms', most: 8 }),
    judged([(await exportHtml(game, 'bench')).length / 1e6], { unit: 'MB', most: 9 }),
  );
}

export async function benchLarge(browser: Browser): Promise<void> {
  const { game } = makeGame(SENTENCES.platformer[1] ?? '');
  printHead('Platformer', 'Actors', 'Game to first frame', 'Toggle', 'Tick', 'HTML export');
  await benchSize(browser, 'As made', game);
  await benchSize(
    browser,
    'Ten times as long',
    readGame({ ...game, levels: game.levels.map((level) => lengthened(level, 10)) }),
  );
}
