import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { replaceFile } from '../../../assets-gen/replace-file.ts';
import { PlayseedError } from '../../errors.ts';
import type { Library } from '../../library/library.ts';
import { apiKey } from '../../model/typed.ts';
import { readStored } from '../../read-stored.ts';
import {
  promptFor,
  SERVICE_MINUTES,
  ServiceApi,
  type ServiceFault,
  type ServiceWish,
} from '../../schema/image-service.ts';
import { readHeader } from '../../schema/picture-file.ts';
import { DIALECTS } from './dialects.ts';
import { type Connection, ServiceFailure } from './request.ts';

const SETTING = 'image service';
/** For the small questions asked on the side. */
const ASIDE_MS = 3000;

const Kept = z.object({ api: ServiceApi, address: z.string(), model: z.string() });
const KeptKey = z.object({ address: z.string(), key: z.string() });

export type ServiceChoice = z.infer<typeof Kept> & { hasKey: boolean };
export type Painted = { file: string } | { fault: ServiceFault; reason: string };

interface Task {
  api: ServiceApi;
  connection: Connection;
  stop: AbortController;
}

/** Pictures from a service that the maker named. Only `paint` starts any talk with it. */
export class ImageService {
  readonly #library: Library;
  /** Apart from the library, which a maker may copy or send to someone. */
  readonly #keyPath: string;
  #task?: Task;

  constructor(library: Library, home: string) {
    this.#library = library;
    this.#keyPath = join(home, 'image-service-key.json');
  }

  choice(): ServiceChoice | null {
    const kept = readStored(Kept, () => this.#library.setting(SETTING));
    return kept ? { ...kept, hasKey: this.#keyFor(kept.address) !== undefined } : null;
  }

  forget(): void {
    rmSync(this.#keyPath, { force: true });
    this.#library.keepSetting(SETTING, 'null');
  }

  /** Remembers the service for next time. Only a cancel is thrown: any other failure is an answer, for the page to word. */
  async paint(wish: ServiceWish, patienceMs: number = SERVICE_MINUTES * 60_000): Promise<Painted> {
    void this.cancel();
    const [stop, timeout] = [new AbortController(), AbortSignal.timeout(patienceMs)];
    try {
      const connection = this.#connect(wish);
      this.#task = { api: wish.api, connection, stop };
      const file = await DIALECTS[wish.api].paint(
        connection,
        promptFor(wish.words),
        AbortSignal.any([stop.signal, timeout]),
      );
      const header = readHeader(file);
      if (header === 'too-heavy' || header === 'too-many-pixels') throw new ServiceFailure('too-heavy');
      if (typeof header === 'string') throw new ServiceFailure('no-picture');
      return { file: Buffer.from(file).toString('base64') };
    } catch (error) {
      if (stop.signal.aborted) throw new PlayseedError('cancelled', 'The picture was cancelled.');
      if (error instanceof ServiceFailure) return { fault: error.fault, reason: error.message };
      if (!timeout.aborted && !(error instanceof TypeError)) throw error;
      if (timeout.aborted) void this.cancel();
      return { fault: timeout.aborted ? 'too-slow' : 'no-answer', reason: '' };
    } finally {
      if (this.#task?.stop === stop) this.#task = undefined;
    }
  }

  /** From 0 to 1, or null if nothing is being painted or the service does not say. */
  async progress(): Promise<number | null> {
    if (!this.#task) return null;
    const { api, connection } = this.#task;
    return (await DIALECTS[api].progress?.(connection, AbortSignal.timeout(ASIDE_MS)).catch(() => null)) ?? null;
  }

  async cancel(): Promise<void> {
    if (!this.#task) return;
    const { api, connection, stop } = this.#task;
    this.#task = undefined;
    stop.abort();
    await DIALECTS[api].interrupt?.(connection, AbortSignal.timeout(ASIDE_MS)).catch(() => {});
  }

  #connect({ api, address: typed, model = '', key: typedKey = '' }: ServiceWish): Connection {
    const read = (fault: ServiceFault, value: () => string): string => {
      try {
        return value();
      } catch {
        throw new ServiceFailure(fault);
      }
    };
    const address = read('bad-address', () => DIALECTS[api].address(typed));
    const key = read('bad-key', () => apiKey(typedKey)) || this.#keyFor(address);
    if (key) replaceFile(this.#keyPath, JSON.stringify({ address, key }), { mode: 0o600, flush: true });
    else rmSync(this.#keyPath, { force: true });
    this.#library.keepSetting(SETTING, JSON.stringify({ api, address, model: model.trim() }));
    return { address, model: model.trim(), key };
  }

  /** A key goes only to the address that it was given for. */
  #keyFor(address: string): string | undefined {
    const kept = readStored(KeptKey, () => readFileSync(this.#keyPath, 'utf8'));
    return kept?.address === address ? kept.key : undefined;
  }
}
