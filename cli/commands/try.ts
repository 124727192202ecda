import { once } from 'node:events';
import { z } from 'zod';
import { PlayseedError } from '../../core/errors.ts';
import { makeGame } from '../../core/make.ts';
import type { Language, Note } from '../../core/schema/vocabulary.ts';
import { describeFailure } from '../../core/studio/failure.ts';
import type { Summary } from '../../core/studio/studio.ts';
import { describeGame } from '../../core/summary.ts';
import type { SetUp } from '../needs.ts';
import { jsonLine, tell } from '../output.ts';

const NEWLINE = 10;
const SHAPE = '{"text": "a sentence", "tweaks": ["optional words"]}';
const Row = z.object({ text: z.string(), tweaks: z.array(z.string()).nullish() });
/** Drops a byte-order mark, and refuses other encodings instead of misreading their letters. */
const utf8 = new TextDecoder('utf-8', { fatal: true });

const NO_TWEAKS: Record<Language, string> = {
  en: 'Changing a game with words is not possible yet, so it is as it was.',
  vi: 'Chưa thể sửa trò chơi bằng lời, nên trò chơi vẫn như cũ.',
};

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

function stepsOf({ text, tweaks }: z.infer<typeof Row>, seed: number | undefined): Summary[] {
  const { game, notes, readBy } = makeGame(text, seed);
  const made: Summary = {
    id: 'unsaved',
    version: 1,
    ...describeGame(game),
    notes,
    changes: [],
    readBy,
    playtest: 'not-run',
  };
  const refusal = (about: string): Note => ({ code: 'unsupported', about, message: NO_TWEAKS[made.language] });
  return [made, ...(tweaks ?? []).map((words) => ({ ...made, notes: [refusal(words)] }))];
}

function answer(bytes: Buffer, number: number, seed: number | undefined): object | undefined {
  try {
    const row = readRow(bytes, number);
    return row && { steps: stepsOf(row, seed) };
  } catch (error) {
    return { error: describeFailure(error) };
  }
}

/** Answers each line as it arrives. */
export async function trySentences({ seed }: { seed?: number }, setUp: SetUp): Promise<void> {
  await setUp(['art']);
  if (process.stdin.isTTY) tell(`Type one ${SHAPE} a line. Ctrl+D ends.`);
  let number = 0;
  for await (const line of linesOf(process.stdin)) {
    const row = answer(line, ++number, seed);
    if (row && !process.stdout.write(jsonLine(row))) await once(process.stdout, 'drain');
  }
}
