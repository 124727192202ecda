import { join } from 'node:path';
import which from 'which';
import { PlayseedError } from '../../errors.ts';
import { cacheFolder, resourcePath } from '../../paths.ts';
import { OLLAMA_VERSION } from './release.ts';

/** Where Playseed's own copy goes. It appears by one rename, so one that exists is whole. */
export function ollamaFolder(): string {
  return join(cacheFolder(), `ollama-${OLLAMA_VERSION}`);
}

const lookUp = (name: string): string | undefined => which.sync(name, { nothrow: true }) ?? undefined;

/** Linux's archive has the program in `bin`, and the others at the top. */
export function programIn(folder: string | undefined): string | undefined {
  return folder && (lookUp(join(folder, 'bin', 'ollama')) ?? lookUp(join(folder, 'ollama')));
}

/** The program named by `PLAYSEED_OLLAMA`, else the installer's, else Playseed's own copy, else the one on the PATH. */
export function findOllama(): string | undefined {
  if (process.env.PLAYSEED_OLLAMA) return lookUp(process.env.PLAYSEED_OLLAMA);
  return programIn(resourcePath('ollama')) ?? programIn(ollamaFolder()) ?? lookUp('ollama');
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
