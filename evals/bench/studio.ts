import { setTimeout } from 'node:timers/promises';
import type { KindName } from '../../core/schema/brief.ts';
import { each, judged, printHead, printRow } from './measure.ts';
import { type Memory, total } from './memory.ts';
import { SENTENCES } from './sentences.ts';
import { StudioWindow } from './window.ts';

const TOGGLES = ['Autumn', 'Night', 'Winter', 'Sunset', 'Spring', 'Candy', 'Summer'];
const WORDS = ['make the hero a dog', 'make the hero a frog'];
const CHANGES = 300;
const CHANGES_A_ROW = 50;
const MOST_MEGABYTES = 600;
/** About as long as a short sentence takes to type, while the studio warms up. */
const TYPING_MS = 4000;
const MEMORY_HEADS = ['Memory', 'Highest', 'With mapped files'];

/** Memory swings by tens of MB between collections, so it is read after every step. */
function memoryCells(readings: readonly Memory[]): string[] {
  const own = readings.map((memory) => total(memory, 'own'));
  return [
    judged(own, { unit: 'MB', most: MOST_MEGABYTES }),
    judged([Math.max(...own)], { unit: 'MB' }),
    judged(
      readings.map((memory) => total(memory, 'withFiles')),
      { unit: 'MB' },
    ),
  ];
}

/** Each kind has a fresh studio, so that its memory is its own. */
export async function benchStudio(kinds: readonly KindName[]): Promise<void> {
  printHead('Kind', 'First game', 'Enter to first frame', 'Toggle to its frame', ...MEMORY_HEADS);
  for (const kind of kinds) {
    await using window = await StudioWindow.open();
    const readings: Memory[] = [];
    const weighed = async (step: Promise<number | undefined>): Promise<number> => {
      const milliseconds = (await step) ?? 0;
      readings.push(window.memory());
      return milliseconds;
    };
    await setTimeout(TYPING_MS);
    const [coldFrame = 0, ...firstFrames] = await each(SENTENCES[kind], (sentence) => weighed(window.make(sentence)));
    await window.page.keyboard.press('Space');
    await window.toggle('Neon');
    const toggles = await each(TOGGLES, (name) => weighed(window.toggle(name)));
    printRow(
      kind,
      judged([coldFrame], { unit: 'ms' }),
      judged(firstFrames, { unit: 'ms', most: 1000 }),
      judged(toggles.filter(Boolean), { unit: 'ms', most: 250 }),
      ...memoryCells(readings),
    );
  }
}

/** One game, changed by toggles and now and then in words. */
export async function benchMemory(): Promise<void> {
  await using window = await StudioWindow.open();
  await window.make(SENTENCES.platformer[1] ?? '');
  const parts = Object.keys(window.memory());
  printHead('Changes', ...MEMORY_HEADS, ...parts);
  const readings: Memory[] = [];
  for (let count = 1; count <= CHANGES; count++) {
    if (count % 10 === 0) await window.change(WORDS[(count / 10) % WORDS.length] ?? '');
    else await window.toggle(TOGGLES[count % TOGGLES.length] ?? '');
    readings.push(window.memory());
    if (count % CHANGES_A_ROW > 0) continue;
    const latest = readings.splice(0);
    const cells = parts.map((part) =>
      judged(
        latest.map((memory) => memory[part]?.own ?? 0),
        { unit: 'MB' },
      ),
    );
    printRow(`${count - CHANGES_A_ROW + 1} to ${count}`, ...memoryCells(latest), ...cells);
  }
}
