import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PlayseedError } from '../core/errors.ts';
import { Library } from '../core/library/library.ts';
import type { Model } from '../core/model/model.ts';
import { Models } from '../core/model/models.ts';
import { homeFolder } from '../core/paths.ts';
import { readJsonLines } from './json-lines.ts';

/** The model that reads a sentence, if any does. */
export interface Source {
  name: string;
  modelFor(text: string): Model | undefined;
  close?(): Promise<void>;
}

/** A model that gives one reply: a string as it is, and anything else as JSON. */
export function replying(reply: unknown): Model {
  const text = typeof reply === 'string' ? reply : JSON.stringify(reply);
  return {
    name: 'injected',
    ask: async () => ({ text, finished: true, promptTokens: 0, replyTokens: 0, milliseconds: { total: 0 } }),
  };
}

/** From JSON Lines of `{text, reply}`. */
export function injectedFrom(path: string | URL): Source {
  const replies = new Map(
    readJsonLines<{ text: string; reply: unknown }>(path).map(({ text, reply }) => [text, reply]),
  );
  return {
    name: 'injected replies',
    modelFor: (text) => (replies.has(text) ? replying(replies.get(text)) : undefined),
  };
}

/** The model that the maker chose, or a .gguf, which is imported into a home of its own to leave that choice alone. */
export async function realModel(file?: string): Promise<Source> {
  const home = file ? mkdtempSync(join(tmpdir(), 'playseed-eval-')) : homeFolder();
  const library = new Library(home);
  const models = new Models(library, home);
  const close = async (): Promise<void> => {
    await models.close();
    library.close();
    if (file) rmSync(home, { recursive: true, force: true });
  };
  try {
    if (file) await models.chooseFile(file);
    const model = models.current();
    if (!model)
      throw new PlayseedError('not-installed', 'No model is chosen. Choose one, or name a .gguf after --model.');
    return { name: model.name, modelFor: () => model, close };
  } catch (error) {
    await close();
    throw error;
  }
}
