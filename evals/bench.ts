/** Prints the tables of docs/speed.md, and fails if a figure misses its target. Names of parts or of kinds narrow it. */
import { cpus } from 'node:os';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../core/chromium.ts';
import { makeGame } from '../core/make.ts';
import { packBundle } from '../core/pack/bundle.ts';
import { HeadlessPreview } from '../core/preview/headless.ts';
import { KindName } from '../core/schema/brief.ts';
import { readTweak } from '../core/understand/tweak/read.ts';
import { flightMilliseconds } from './bench/flight.ts';
import { hordeMilliseconds } from './bench/horde.ts';
import { benchKinds } from './bench/kinds.ts';
import { benchLarge } from './bench/large.ts';
import { each, printHead, report, timed } from './bench/measure.ts';
import { crowdGame, musicMilliseconds, picturesMilliseconds } from './bench/parts.ts';
import { SENTENCES } from './bench/sentences.ts';
import { shelfMilliseconds } from './bench/shelf.ts';
import { benchMemory, benchStudio } from './bench/studio.ts';
import { SOFTWARE_COMPOSITING } from './bench/window.ts';
import { readTweakRows } from './tweaks-grade.ts';
import { sceneFor } from './tweaks-run.ts';

const CROWD = 500;
const FAMILIES: Record<string, KindName[]> = {
  core: KindName.options.slice(0, 2),
  action: KindName.options.slice(2, 5),
  arcade: KindName.options.slice(5),
};
const PARTS = ['kinds', 'studio', 'memory', 'large', 'core', 'crowd', 'shelf'];

async function benchCore(): Promise<void> {
  const games = SENTENCES.platformer.map((sentence) => makeGame(sentence, 1).game);
  const changes = readTweakRows('more-tweaks')
    .slice(0, 30)
    .map((row) => ({ text: row.text, scene: sceneFor(row) }));
  report(
    'Reading a change in words',
    await each(changes, ({ text, scene }) => timed(() => readTweak(text, scene))),
    20,
  );
  report('Pictures of a game', (await each(games, picturesMilliseconds)).slice(1), 150);
  report('Music of a game, off the path to the first frame', await each(games, musicMilliseconds), 1000);
}

async function benchCrowd(browser: Browser): Promise<void> {
  const preview = await HeadlessPreview.open(browser);
  await preview.call('load', { bundle: packBundle(crowdGame(CROWD), 'bench'), save: null, keepPlace: false });
  const ticks = await each([1, 2, 3, 4, 5], async () => {
    const run = await preview.call('watch', { level: 0, seconds: 10, bot: 'idle' });
    if (run.crowd < CROWD) throw new Error(`The crowd was only ${run.crowd}`);
    return run.milliseconds / run.ticks;
  });
  report(`A tick with ${CROWD} crowd actors`, ticks, 5);
  report('A tick with 300 enemies and 200 shots, shooter', await flightMilliseconds(preview, 5), 8);
  report('A tick with 300 enemies and 200 shots, survivor', await hordeMilliseconds(preview, 5), 8);
  await preview.page.close();
}

async function benchShelf(browser: Browser): Promise<void> {
  const { open, search } = await shelfMilliseconds(browser);
  report('Opening the save browser, 5,000 games', open, 300);
  report('A search of 5,000 games, from key to cards', search, 50);
}

async function inBrowser(work: (browser: Browser) => Promise<void>): Promise<void> {
  await using browser = await launchChromium([SOFTWARE_COMPOSITING]);
  await work(browser);
}

const asked = process.argv.slice(2);
const known = [...new Set([...PARTS, ...Object.keys(FAMILIES), ...KindName.options])];
const stranger = asked.find((word) => !known.includes(word));
if (stranger) throw new Error(`"${stranger}" is not one of: ${known.join(', ')}.`);
const named = KindName.options.filter((kind) => asked.some((word) => word === kind || FAMILIES[word]?.includes(kind)));
const kinds = named.length > 0 ? named : KindName.options;
const isWanted = (part: string): boolean => asked.length === 0 || asked.includes(part);

console.log(`${cpus().length} × ${cpus()[0]?.model}. A figure in bold misses its target.`);
if (isWanted('kinds') || (named.length > 0 && !isWanted('studio')))
  await inBrowser((browser) => benchKinds(browser, kinds));
if (isWanted('studio')) await benchStudio(kinds);
if (isWanted('memory')) await benchMemory();
if (isWanted('large')) await inBrowser(benchLarge);
if (['core', 'crowd', 'shelf'].some(isWanted)) printHead('Measure', 'Median', 'Worst', 'Target');
if (isWanted('core')) await benchCore();
if (isWanted('crowd')) await inBrowser(benchCrowd);
if (isWanted('shelf')) await inBrowser(benchShelf);
