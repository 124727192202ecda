import type { KindName } from '../../core/schema/brief.ts';
import { each, judged, printHead, printRow } from './measure.ts';
import { SENTENCES } from './sentences.ts';
import { StudioWindow } from './window.ts';

const TOGGLES = ['Autumn', 'Night', 'Winter', 'Sunset', 'Spring', 'Candy', 'Summer'];
const WORDS = ['make the hero a dog', 'make the hero a frog'];
const CHANGES = 300;
const MOST_MEGABYTES = 600;
/** About as long as a short sentence takes to type, while the studio warms up. */
const TYPING_MS = 4000;

const sum = (sizes: Record<string, number>): number => Object.values(sizes).reduce((total, size) => total + size, 0);

async function toggleAll(window: StudioWindow): Promise<number[]> {
  return (await each(TOGGLES, async (name) => (await window.toggle(name)) ?? 0)).filter(Boolean);
}

/** Each kind has a fresh studio, so that its memory is its own. */
export async function benchStudio(kinds: readonly KindName[]): Promise<void> {
  printHead('Kind', 'First game', 'Enter to first frame', 'Toggle to its frame', 'Memory');
  for (const kind of kinds) {
    await using window = await StudioWindow.open();
    await window.page.waitForTimeout(TYPING_MS);
    const [coldFrame = 0, ...firstFrames] = await each(SENTENCES[kind], (sentence) => window.make(sentence));
    await window.page.keyboard.press('Space');
    await window.toggle('Neon');
    printRow(
      kind,
      judged([coldFrame], { unit: 'ms' }),
      judged(firstFrames, { unit: 'ms', most: 1000 }),
      judged(await toggleAll(window), { unit: 'ms', most: 250 }),
      judged([sum(await window.megabytes())], { unit: 'MB', most: MOST_MEGABYTES }),
    );
  }
}

/** One game, changed by toggles and now and then in words. */
export async function benchMemory(): Promise<void> {
  await using window = await StudioWindow.open();
  await window.make(SENTENCES.platformer[1] ?? '');
  const parts = Object.keys(await window.megabytes());
  printHead('Changes', 'Memory', ...parts);
  for (let count = 0; count <= CHANGES; count++) {
    if (count % 100 === 0) {
      const sizes = await window.megabytes();
      const cells = parts.map((part) => judged([sizes[part] ?? 0], { unit: 'MB' }));
      printRow(String(count), judged([sum(sizes)], { unit: 'MB', most: MOST_MEGABYTES }), ...cells);
    }
    if (count % 10 === 9) await window.change(WORDS[Math.floor(count / 10) % WORDS.length] ?? '');
    else await window.toggle(TOGGLES[count % TOGGLES.length] ?? '');
  }
}
