import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../core/chromium.ts';
import { exportHtml } from '../core/export/html.ts';
import { playtest } from '../core/godot/playtest.ts';
import { makeGame } from '../core/make.ts';
import { packBundle } from '../core/pack/bundle.ts';
import { appRoot } from '../core/paths.ts';
import { HeadlessPreview } from '../core/preview/headless.ts';
import type { Game } from '../core/schema/game.ts';
import { serve } from '../core/studio/serve.ts';
import { Studio } from '../core/studio/studio.ts';
import { readTweak } from '../core/understand/tweak/read.ts';
import { flightMilliseconds } from './bench-flight.ts';
import { hordeMilliseconds } from './bench-horde.ts';
import { crowdGame, musicMilliseconds, picturesMilliseconds } from './bench-parts.ts';
import { shelfMilliseconds } from './bench-shelf.ts';
import { readTweakRows } from './tweaks-grade.ts';
import { sceneFor } from './tweaks-run.ts';

const WARM_UP = ['a dog on a beach', 'một con thỏ trên núi', 'a wizard in the sky fights crows'];
const SENTENCES = [
  'a giraffe collects pizzas in a snowy forest, watch out for crabs',
  'chú mèo nhảy qua hang động, nhặt cá và tránh dơi',
  'a knight rescues a princess from skeletons in a castle',
  'a robot collects batteries in space and avoids aliens',
  'a monkey grabs bananas in the jungle, with snakes',
  'a unicorn in candy land collects cupcakes',
  'a raccoon steals donuts in the city and dodges dogs',
];
const FARMS = [
  'a cat farmer grows pumpkins, no pests',
  'nông trại mùa đông, trồng bắp cải, có cáo',
  'a desert farm with camels and melons',
  'a robot grows pizzas on an island farm',
  'a farm by a river with cows, corn and crows',
];
/** The seconds that each kind's verdict may take, and its sentences. The first only warms it up. */
const ACTION: Record<string, [seconds: number, ...sentences: string[]]> = {
  shooter: [20, 'a shooter', 'a dragon shooting cupcakes', 'space invaders with asteroids', 'máy bay bắn ruồi'],
  topdown: [
    20,
    'a top-down game',
    'a wizard explores a forest and shoots ghosts',
    'a knight in a top-down dungeon',
    'a tank in an arena shooting waves of monsters',
  ],
  survivor: [
    60,
    'a survivor game',
    'a cat survives hordes of zombies',
    'like vampire survivors, but a chef',
    'thỏ sinh tồn giữa bầy ong, lên cấp',
  ],
};
const ARCADE: typeof ACTION = {
  'tower-defense': [
    20,
    'tower defense',
    'cats defend a tuna can from cucumbers',
    'tower defense against orcs',
    'thủ thành',
  ],
  bubble: [20, 'a bubble shooter', 'a bubble shooter under the sea', 'a panda bubble shooter', 'bắn bong bóng'],
  runner: [20, 'an endless runner', 'flappy bird but a pig', 'an endless runner with a cat in the city', 'chạy vô tận'],
  catch: [20, 'a catching game', 'catch falling apples, avoid bombs', 'a dog catches falling pizza', 'hứng trứng rơi'],
  maze: [20, 'a maze', 'pac-man with a hamster', 'find the way out of a labyrinth', 'mê cung'],
  snake: [20, 'snake game', 'snake game with a caterpillar', 'snake game with a train', 'rắn săn mồi'],
  racer: [20, 'a racing game', 'car racing in the city', 'a tractor race on icy roads', 'đua xe máy'],
  breakout: [20, 'breakout', 'brick breaker in space', 'pong', 'phá gạch'],
};
const TOGGLES = ['Autumn', 'Night', 'Winter', 'Sunset', 'Spring', 'Candy', 'Summer'];
const CROWD = 500;

let missed = false;

function report(what: string, values: number[], target: number, unit = 'ms'): void {
  const sorted = values.toSorted((a, b) => a - b);
  const median = sorted[Math.floor(sorted.length / 2)] ?? Number.NaN;
  const show = (value = Number.NaN): string => `${value.toFixed(value < 20 ? 2 : 0)} ${unit}`;
  missed ||= !(median <= target);
  console.log(
    `| ${what} | ${show(median)} | ${show(sorted.at(-1))} | ${target} ${unit}${median <= target ? '' : ' MISSED'} |`,
  );
}

async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

async function each<Item>(
  items: readonly Item[],
  measure: (item: Item) => Promise<number> | number,
): Promise<number[]> {
  const values: number[] = [];
  for (const item of items) values.push(await measure(item));
  return values;
}

/** The studio's page times each of these itself, from the maker's key or click to the engine's drawn frame. */
async function untilFrame(page: Page, measure: string, action: () => Promise<void>): Promise<number> {
  await page.evaluate(() => performance.clearMeasures());
  await action();
  for (;;) {
    await page.waitForTimeout(500);
    const duration = await page.evaluate((name) => performance.getEntriesByName(name)[0]?.duration, measure);
    if (duration !== undefined) return duration;
  }
}

async function benchStudio(browser: Browser): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'playseed-bench-'));
  const studio = new Studio({ home, workerPath: join(appRoot, 'core', 'studio', 'worker.ts') });
  const server = await serve(studio);
  const page = await browser.newPage({ viewport: { width: 1024, height: 640 }, locale: 'en-GB' });
  await page.goto(server.address);
  await page.locator('.power-light[data-engine="ready"]').waitFor();
  const prompt = page.locator('.prompt textarea');
  const make = async (sentence: string): Promise<number> => {
    await prompt.fill(sentence);
    const duration = await untilFrame(page, 'make-to-frame', () => prompt.press('Enter'));
    await page.locator('.badge:not([data-state="checking"])').waitFor({ timeout: 120_000 });
    return duration;
  };
  const toggle = (name: string): Promise<number> =>
    untilFrame(page, 'toggle-to-frame', () => page.getByRole('radio', { name, exact: true }).click());
  for (const [kind, warmUp, sentences] of [
    ['platformer', WARM_UP, SENTENCES],
    ['farm', ['a farm that grows carrots'], FARMS],
  ] as const) {
    await each(warmUp, make);
    report(`Enter to first frame, ${kind}`, await each(sentences, make), 1000);
    await page.keyboard.press('Space');
    await each(['Neon', 'Winter'], toggle);
    report(`Toggle to its frame, ${kind}`, await each(TOGGLES, toggle), 250);
  }
  await page.close();
  await server.close();
  await studio.close();
  rmSync(home, { recursive: true });
}

async function benchShelf(browser: Browser): Promise<void> {
  const { open, search } = await shelfMilliseconds(browser);
  report('Opening the save browser, 5,000 games', open, 300);
  report('A search of 5,000 games, from key to cards', search, 50);
}

async function benchCrowd(browser: Browser): Promise<void> {
  const preview = await HeadlessPreview.open(browser);
  await preview.call('load', { bundle: packBundle(crowdGame(CROWD), 'bench'), save: null, keepPlace: false });
  const ticks = await each([1, 2, 3, 4, 5], async () => {
    const run = await preview.call('watch', { level: 0, seconds: 10, bot: 'idle' });
    if (run.crowd < CROWD) throw new Error(`The crowd was only ${run.crowd}`);
    return run.milliseconds / run.ticks;
  });
  report(`A tick with ${CROWD} crowd actors, web build`, ticks, 5);
  report('A tick with 300 enemies and 200 shots, shooter', await flightMilliseconds(preview, 5), 8);
  report('A tick with 300 enemies and 200 shots, survivor', await hordeMilliseconds(preview, 5), 8);
  await preview.page.close();
}

const toBundle = (sentence: string): Promise<number> => timed(() => packBundle(makeGame(sentence).game, 'bench'));

async function verdict(game: Game): Promise<number> {
  return (await timed(() => playtest(game))) / 1000;
}

async function benchKinds(kinds: typeof ACTION): Promise<void> {
  for (const [kind, [seconds, warmUp = '', ...sentences]] of Object.entries(kinds)) {
    await each([warmUp, `${warmUp} in winter`], toBundle);
    report(`Sentence to Bundle, ${kind}`, await each(sentences, toBundle), 300);
    const games = sentences.map((sentence) => makeGame(sentence, 1).game);
    if (games.some((game) => game.kind !== kind)) throw new Error(`A sentence did not give a ${kind}`);
    report(`Expert's verdict, ${kind}`, await each(games, verdict), seconds, 's');
  }
}

async function benchCore(): Promise<void> {
  await each(['a farm', ...WARM_UP, ...WARM_UP.map((sentence) => `${sentence} in winter`)], toBundle);
  report('Sentence to Bundle, platformer', await each(SENTENCES, toBundle), 300);
  report('Sentence to Bundle, farm', await each(FARMS, toBundle), 300);
  const games = SENTENCES.map((sentence) => makeGame(sentence, 1).game);
  const changes = readTweakRows('more-tweaks')
    .slice(0, 30)
    .map((row) => ({ text: row.text, scene: sceneFor(row) }));
  report(
    'Reading a change in words',
    await each(changes, ({ text, scene }) => timed(() => readTweak(text, scene))),
    20,
  );
  report('Pictures of a game', await each(games, picturesMilliseconds), 150);
  report('Music of a game', await each(games, musicMilliseconds), 1000);
  report("Expert's verdict, platformer", await each(games, verdict), 10, 's');
  const farms = FARMS.map((sentence) => makeGame(sentence, 1).game);
  report("Expert's verdict, farm", await each(farms, verdict), 10, 's');
  report(
    'HTML export',
    await each(games.slice(0, 3), async (game) => (await exportHtml(game, 'bench')).length / 1e6),
    9,
    'MB',
  );
}

const asked = process.argv.slice(2);
const isWanted = (part: string): boolean => asked.length === 0 || asked.includes(part);
console.log(`${cpus().length} × ${cpus()[0]?.model}\n\n| Measure | Median | Worst | Target |\n|---|---|---|---|`);
if (isWanted('core')) await benchCore();
if (isWanted('action')) await benchKinds(ACTION);
if (isWanted('arcade')) await benchKinds(ARCADE);
// With no graphics card, compositing the page in software is cheaper than through an emulated one.
const browser = await launchChromium(['--disable-gpu-compositing']);
if (isWanted('crowd')) await benchCrowd(browser);
if (isWanted('studio')) await benchStudio(browser);
if (isWanted('shelf')) await benchShelf(browser);
await browser.close();
process.exitCode = Number(missed);
