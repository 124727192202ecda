import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { whyNoFirefox } from '../../build/test-firefox.ts';
import { exportHtml } from '../../core/export/html.ts';
import { makeGame } from '../../core/make.ts';
import { scratchFolder } from '../build/scratch.ts';
import { IS_SWEEP } from '../sweep.ts';
import { listenIn, PATIENCE, watch } from './watched-page.ts';

const noFirefox = whyNoFirefox();
if (noFirefox) process.stderr.write(`The test in Firefox is skipped: ${noFirefox}\n`);

function runUntilTestEnds(program, args, options) {
  const child = spawn(program, args, options);
  const ended = once(child, 'exit');
  onTestFinished(() => child.kill() && ended);
  return child;
}

/** Firefox with a display and a sound output of its own. */
async function launchFirefox(home) {
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home };
  const screen = runUntilTestEnds('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const display = `:${Number(await once(screen.stdout, 'data'))}`;
  const modules = ['--load=module-null-sink', '--load=module-native-protocol-unix'];
  runUntilTestEnds('pulseaudio', ['-n', '--exit-idle-time=-1', ...modules], { env, stdio: 'ignore' });
  await expect.poll(() => existsSync(join(home, 'pulse', 'native')), PATIENCE).toBe(true);
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: which.sync('firefox-esr'),
    headless: false,
    timeout: PATIENCE.timeout,
    defaultViewport: { width: 480, height: 270 },
    env: { ...env, DISPLAY: display },
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
}

test.runIf(IS_SWEEP)('in Firefox, the file plays from disk with keys, sound and saves', async ({ skip }) => {
  skip(Boolean(noFirefox), noFirefox);
  const folder = scratchFolder();
  const path = join(folder, 'Nguyễn Văn 張.html');
  writeFileSync(path, await exportHtml(makeGame('a fox collects apples').game, 'fox'));
  await using browser = await launchFirefox(folder);
  const faults = [];
  const open = async () => {
    const page = await browser.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await page.evaluateOnNewDocument(listenIn);
    await page.goto(pathToFileURL(path).href, { timeout: PATIENCE.timeout });
    const game = watch(page);
    await game.loaded();
    return { page, game };
  };

  const first = await open();
  const { from } = await first.game.walk(first.page.keyboard);
  await first.game.hearsSound(first.page.keyboard);
  await first.page.close();

  const second = await open();
  await second.page.keyboard.press('Space');
  expect((await second.game.until(({ screen }) => screen === 'play')).hero.x).toBeGreaterThan(from + 24);
  expect(faults).toEqual([]);
});
