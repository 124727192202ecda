import type { Browser } from 'playwright-core';
import { exportHtml } from '../../core/export/html.ts';
import { playtest } from '../../core/godot/playtest.ts';
import { makeGame } from '../../core/make.ts';
import { packBundle } from '../../core/pack/bundle.ts';
import { HeadlessPreview } from '../../core/preview/headless.ts';
import type { KindName } from '../../core/schema/brief.ts';
import type { Game } from '../../core/schema/game.ts';
import { godotExportMilliseconds } from './baseline.ts';
import { each, judged, median, printHead, printRow, timed } from './measure.ts';
import { SENTENCES } from './sentences.ts';

const VERDICT_SECONDS: Partial<Record<KindName, number>> = { platformer: 10, farm: 10, survivor: 60 };

const toBundle = (sentence: string): Promise<number> => timed(() => packBundle(makeGame(sentence).game, 'bench'));

/** Under random keys, since the expert's own thinking would be counted too. */
export async function tickMilliseconds(preview: HeadlessPreview, game: Game): Promise<number> {
  await preview.call('load', { bundle: packBundle(game, 'bench'), save: null, keepPlace: false });
  const { milliseconds, ticks } = await preview.call('watch', { level: 0, seconds: 20, bot: 'masher' });
  return milliseconds / ticks;
}

/** The engine's page is open only while it is measured, since drawing in software takes a core. */
async function ticksOf(browser: Browser, games: readonly Game[]): Promise<number[]> {
  const preview = await HeadlessPreview.open(browser);
  const ticks = await each(games, (game) => tickMilliseconds(preview, game));
  await preview.page.close();
  return ticks;
}

/** All that needs no studio. */
export async function benchKinds(browser: Browser, kinds: readonly KindName[]): Promise<void> {
  // As in a studio, both languages' word lists are built before anything is typed.
  await toBundle('chú vịt nhặt táo trên bãi biển');
  printHead('Kind', 'To Bundle', 'Godot', 'Faster by', 'Verdict', 'Tick', 'HTML export', 'Its size');
  for (const kind of kinds) {
    const [warmUp = '', ...sentences] = SENTENCES[kind];
    await each([warmUp, `${warmUp} in winter`], toBundle);
    const bundles = await each(sentences, toBundle);
    const games = sentences.map((sentence) => makeGame(sentence).game);
    if (games.some((game) => game.kind !== kind)) throw new Error(`A sentence did not give a ${kind}`);
    const godot = await godotExportMilliseconds(games[bundles.indexOf(median(bundles))] as Game);
    const verdicts = await each(games, async (game) => (await timed(() => playtest(game))) / 1000);
    const sizes: number[] = [];
    const exports = await each(games, (game) =>
      timed(async () => sizes.push((await exportHtml(game, 'bench')).length / 1e6)),
    );
    printRow(
      kind,
      judged(bundles, { unit: 'ms', most: 300 }),
      judged([godot / 1000], { unit: 's' }),
      judged([godot / median(bundles)], { unit: '×', least: 20 }),
      judged(verdicts, { unit: 's', most: VERDICT_SECONDS[kind] ?? 20 }),
      judged(await ticksOf(browser, games), { unit: 'ms', most: 8 }),
      judged(exports, { unit: 'ms' }),
      judged(sizes, { unit: 'MB', most: 9 }),
    );
  }
}
