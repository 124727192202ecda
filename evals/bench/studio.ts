import { setTimeout } from 'node:timers/promises';
import type { KindName } from '../../core/schema/brief.ts';
import { each, judged, printHead, printRow } from './measure.ts';
import { type Memory, total } from './memory.ts';
import { SENTENCES } from './sentences.ts';
import { StudioWindow } from './window.ts';

const TOGGLES = ['Autumn', 'Night', 'Winter', 'Sunset', 'Spring', 'Candy', 'Summer'];
const WORDS = ['make the hero a dog', 'make the hero a frog'];
const CHANGES = 300;
const MOST_MEGABYTES = 600;
/** About as long as a short sentence takes to type, while the studio warms up. */
const TYPING_MS = 4000;

function memoryCells(memory: Memory): string[] {
  return [
    judged([total(memory, 'own')], { unit: 'MB', most: MOST_MEGABYTES }),
    judged([total(memory, 'withFiles')], { unit: 'MB' }),
  ];
}

async function toggleAll(window: StudioWindow): Promise<number[]> {
  return (await each(TOGGLES, async (name) => (await window.toggle(name)) ?? 0)).filter(Boolean);
}

/** Each kind has a fresh studio, so that its memory is its own. */
export async function benchStudio(kinds: readonly KindName[]): Promise<void> {
  printHead('Kind', 'First game', 'Enter to first frame', 'Toggle to its frame', 'Memory', 'With mapped files');
  for (const kind of kinds) {
    await using window = await StudioWindow.open();
    await setTimeout(TYPING_MS);
    const [coldFrame = 0, ...firstFrames] = await each(SENTENCES[kind], (sentence) => window.make(sentence));
    await window.page.keyboard.press('Space');
    await window.toggle('Neon');
    printRow(
      kind,
      judged([coldFrame], { unit: 'ms' }),
      judged(firstFrames, { unit: 'ms', most: 1000 }),
      judged(await toggleAll(window), { unit: 'ms', most: 250 }),
      ...memoryCells(window.memory()),
    );
  }
}

/** One game, changed by toggles and now and then in words. */
export async function benchMemory(): Promise<void> {
  await using window = await StudioWindow.open();
  await window.make(SENTENCES.platformer[1] ?? '');
  const parts = Object.keys(window.memory());
  printHead('Changes', 'Memory', 'With mapped files', ...parts);
  for (let count = 0; count <= CHANGES; count++) {
    if (count % 100 === 0) {
      const memory = window.memory();
      const cells = parts.map((part) => judged([memory[part]?.own ?? 0], { unit: 'MB' }));
      printRow(String(count), ...memoryCells(memory), ...cells);
    }
    if (count % 10 === 9) await window.change(WORDS[Math.floor(count / 10) % WORDS.length] ?? '');
    else await window.toggle(TOGGLES[count % TOGGLES.length] ?? '');
  }
}
