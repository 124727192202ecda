import { delimiter, join } from 'node:path';
import which from 'which';
import { PlayseedError } from '../../errors.ts';
import { cacheFolder } from '../../paths.ts';
import { OLLAMA_VERSION } from './release.ts';

/** Where Playseed's own copy goes. It appears by one rename, so one that exists is whole. */
export function ollamaFolder(): string {
  return join(cacheFolder(), `ollama-${OLLAMA_VERSION}`);
}

/** The program named by `PLAYSEED_OLLAMA`, else Playseed's own copy, else the one on the PATH. */
export function findOllama(): string | undefined {
  const path = [join(ollamaFolder(), 'bin'), ollamaFolder(), process.env.PATH ?? ''].join(delimiter);
  return which.sync(process.env.PLAYSEED_OLLAMA || 'ollama', { path, nothrow: true }) ?? undefined;
}

export function ollamaIsMissing(): PlayseedError {
  const chosen = process.env.PLAYSEED_OLLAMA;
  return new PlayseedError(
    'not-installed',
    chosen
      ? `PLAYSEED_OLLAMA names ${chosen}, which is not a program.`
      : 'Ollama, the program that runs a model, is not installed. Install it, or let Playseed download it: choose the model again in the studio, or add --get-ollama to "model import".',
  );
}
