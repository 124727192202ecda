import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { PlayseedError } from '../../core/errors.ts';
import { LIBRARY_FILE } from '../../core/library/library.ts';
import { makeFromReading, makeGame } from '../../core/make.ts';
import type { Model } from '../../core/model/model.ts';
import { homeFolder } from '../../core/paths.ts';
import { reread, type Usage } from '../../core/reread/reread.ts';
import { rereadTweak } from '../../core/reread/tweak/reread.ts';
import type { Change } from '../../core/schema/edit.ts';
import type { Game } from '../../core/schema/game.ts';
import type { Note } from '../../core/schema/vocabulary.ts';
import { describeFailure } from '../../core/studio/failure.ts';
import type { Summary } from '../../core/studio/studio.ts';
import { describeGame } from '../../core/summary.ts';
import { carryOut, changesSince } from '../../core/tweak.ts';
import { readTweak } from '../../core/understand/tweak/read.ts';
import { sceneOf } from '../../core/understand/tweak/scene.ts';
import type { SetUp } from '../needs.ts';
import { jsonLine, tell } from '../output.ts';
import { withStudio } from '../with-studio.ts';

const NEWLINE = 10;
const SHAPE = '{"text": "a sentence", "tweaks": ["optional words"]}';
const Row = z.object({ text: z.string(), tweaks: z.array(z.string()).nullish() });
/** Drops a byte-order mark, and refuses other encodings instead of misreading their letters. */
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Not `readline`, which also breaks at U+2028, a character that a JSON string may hold. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let rest = Buffer.alloc(0);
  for await (const chunk of input) {
    rest = Buffer.concat([rest, chunk]);
    for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
      yield rest.subarray(0, end);
      rest = rest.subarray(end + 1);
    }
  }
  yield rest;
}

/** Undefined for a blank line. */
function readRow(bytes: Buffer, number: number): z.infer<typeof Row> | undefined {
  try {
    const line = utf8.decode(bytes).trim();
    return line === '' ? undefined : Row.parse(JSON.parse(line));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : describeFailure(error).message;
    throw new PlayseedError('bad-input', `Line ${number} is not one object of UTF-8 JSON like ${SHAPE}: ${reason}`);
  }
}

interface Unsaved {
  game: Game;
  version: number;
  changes: Change[];
  parent?: Unsaved;
}

interface Trying {
  seed?: number;
  model?: Model;
}

/** Nothing is saved, so what a model cost is told here. */
type Step = Summary & { usage?: Usage };

/** Numbers its versions as the library would. */
async function stepsOf({ text, tweaks }: z.infer<typeof Row>, { seed, model }: Trying): Promise<Step[]> {
  const read = model && (await reread(text, model));
  if (read?.trouble) tell(read.trouble);
  const made = read ? makeFromReading(read, seed) : makeGame(text, seed);
  let current: Unsaved = { game: made.game, version: 1, changes: [] };
  let newest = 1;
  const summarise = (notes: Note[], changes: Change[]): Summary => ({
    id: 'unsaved',
    version: current.version,
    ...describeGame(current.game),
    notes,
    changes,
    readBy: made.readBy,
    playtest: 'not-run',
  });
  const steps: Step[] = [{ ...summarise(made.notes, []), usage: read?.usage }];
  for (const words of tweaks ?? []) {
    const scene = sceneOf(current.game);
    const again = model && (await rereadTweak(words, scene, model));
    if (again?.trouble) tell(again.trouble);
    const tweaked = carryOut(again ?? readTweak(words, scene), current.game, current.parent?.game);
    const { game, changes, notes, undone } = tweaked;
    const shown = changesSince(current, tweaked);
    const parent: Unsaved = (undone && current.parent) || current;
    current = changes.length > 0 ? { game, version: ++newest, changes, parent } : parent;
    steps.push({ ...summarise(notes, shown), readBy: again?.readBy ?? 'phrasebook', usage: again?.usage });
  }
  return steps;
}

async function answer(bytes: Buffer, number: number, trying: Trying): Promise<object | undefined> {
  try {
    const row = readRow(bytes, number);
    return row && { steps: await stepsOf(row, trying) };
  } catch (error) {
    return { error: describeFailure(error) };
  }
}

async function answerLines(trying: Trying): Promise<void> {
  let number = 0;
  for await (const line of linesOf(process.stdin)) {
    const row = await answer(line, ++number, trying);
    if (row && !process.stdout.write(jsonLine(row))) await once(process.stdout, 'drain');
  }
}

/** Answers each line as it arrives. */
export async function trySentences({ seed, model }: { seed?: number; model: boolean }, setUp: SetUp): Promise<void> {
  await setUp(['art']);
  if (process.stdin.isTTY) tell(`Type one ${SHAPE} a line. Ctrl+D ends.`);
  // The choice of model is in the library, which must not be made just to find that there is none.
  if (!model || !existsSync(join(homeFolder(), LIBRARY_FILE))) return answerLines({ seed });
  return withStudio(({ models }) => answerLines({ seed, model: models.current() }));
}
