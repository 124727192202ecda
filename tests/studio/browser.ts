import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { launchChromium } from '../../core/chromium.ts';
import { openWindow, startStudio } from './harness.ts';
import { temporaryHome } from './home.ts';

/** One browser for a test file. Each launch is a studio and a window that end with the test, and must have no faults. */
export function studiosInChromium(chromiumArguments = []) {
  let browser = null;
  beforeAll(async () => {
    // Compositing the whole window through software WebGL would leave the game few frames.
    browser = await launchChromium(['--disable-gpu-compositing', ...chromiumArguments]);
  });
  afterAll(() => browser.close());

  return async function launch({
    home = temporaryHome(),
    threads = false,
    balancing = false,
    checking = true,
    examples = false,
    ...options
  } = {}) {
    const server = await startStudio(home, { threads, examples });
    onTestFinished(server.stop);
    // The novice would take a core, and might change a game in the middle of a test of something else.
    if (!balancing) vi.spyOn(server.studio.tuner, 'balance').mockResolvedValue({ novice: null });
    // So would the expert, who plays each new version.
    if (!checking) {
      const unchecked = async (id) => ({ summary: server.studio.show(id), verdict: null, reason: '' });
      vi.spyOn(server.studio, 'playtest').mockImplementation(unchecked);
    }
    const window = await openWindow(browser, server.address, options);
    onTestFinished(async () => {
      await window.close();
      expect(window.faults).toEqual([]);
    });
    return { ...server, home, window, page: window.page };
  };
}
