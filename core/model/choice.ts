import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { replaceFile } from '../../assets-gen/replace-file.ts';
import type { Library } from '../library/library.ts';
import { readStored } from '../read-stored.ts';
import { bundledModel } from './bundled.ts';

const model = z.string();
const address = z.string();

/** `model` is the name that the maker sees, and `tag` the one in the private Ollama. */
const Choice = z.discriminatedUnion('source', [
  z.object({ source: z.literal('none') }),
  z.object({ source: z.literal('bundled'), model }),
  z.object({ source: z.enum(['download', 'file']), model, tag: z.string() }),
  z.object({ source: z.literal('ollama'), model, address }),
  z.object({ source: z.literal('remote'), model, address, hasKey: z.boolean() }),
]);
export type Choice = z.infer<typeof Choice>;

/** How far the suggested model's download has got. */
const Download = z.union([
  z.enum(['nothing', 'whole']),
  z.object({ stage: z.enum(['program', 'model']), done: z.number(), total: z.number() }),
]);
export type Download = z.infer<typeof Download>;

const KeptKey = z.object({ address, key: z.string() });

/** Read afresh each time, because a command may change them while the studio is open. What is unreadable is unset. */
export class ModelSettings {
  readonly #library: Library;
  /** Apart from the library, which a maker may copy or send to someone. */
  readonly #keyPath: string;

  constructor(library: Library, home: string) {
    this.#library = library;
    this.#keyPath = join(home, 'model-key.json');
  }

  /** The bundled model is the choice until another is made. Editions share a library, so it may have gone. */
  choice(): Choice {
    const kept = readStored(Choice, () => this.#library.setting('model'));
    if (kept && kept.source !== 'bundled') return kept;
    const bundled = bundledModel();
    return bundled ? { source: 'bundled', model: bundled.name } : { source: 'none' };
  }

  /** Forgets the key of the choice before. */
  keepChoice(choice: Choice, key?: string): void {
    if (choice.source === 'remote' && key) {
      replaceFile(this.#keyPath, JSON.stringify({ address: choice.address, key }), { mode: 0o600, flush: true });
    } else rmSync(this.#keyPath, { force: true });
    this.#library.keepSetting('model', JSON.stringify(choice));
  }

  /** A key goes only to the address that it was given for. */
  keyFor(address: string): string | undefined {
    const kept = readStored(KeptKey, () => readFileSync(this.#keyPath, 'utf8'));
    return kept?.address === address ? kept.key : undefined;
  }

  download(tag: string): Download {
    return readStored(Download, () => this.#library.setting(`download ${tag}`)) ?? 'nothing';
  }

  keepDownload(tag: string, download: Download): void {
    this.#library.keepSetting(`download ${tag}`, JSON.stringify(download));
  }
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The Ollama that the maker chose, if it is on this computer. No other is sent a game or a memory, or even asked. */
export function localOllama(choice: Choice): string | undefined {
  if (choice.source !== 'ollama') return undefined;
  return LOOPBACK.test(URL.parse(choice.address)?.hostname ?? '') ? choice.address : undefined;
}
