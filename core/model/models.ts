import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PlayseedError } from '../errors.ts';
import type { Library } from '../library/library.ts';
import { BUNDLED_TAG, bundledModel } from './bundled.ts';
import { type Choice, type Download, localOllama, ModelSettings } from './choice.ts';
import { dropOtherFiles, getFile, getInstalled, getSuggested, programBytes } from './choosing.ts';
import type { Model, Question } from './model.ts';
import { ollamaModel } from './ollama/client.ts';
import { PrivateOllama } from './ollama/server.ts';
import { type Progress, uncounted, type Watch } from './progress.ts';
import { remoteModel } from './remote.ts';
import { suggestedModel } from './suggested.ts';
import { type Task, Tasks } from './task.ts';
import { apiKey, existingFile, modelName, ollamaAddress, remoteAddress } from './typed.ts';

/** Well within the time for which Ollama keeps a model loaded. */
const WARM_FOR_MS = 60_000;

const TRIAL: Question = {
  system: 'Answer in JSON, on one line.',
  prompt: 'Is a fox an animal? Answer {"yes": true} or {"yes": false}.',
  schema: { type: 'object', properties: { yes: { type: 'boolean' } }, required: ['yes'], additionalProperties: false },
  maxTokens: 16,
  // The first load of a large file from a slow disk.
  timeoutMs: 300_000,
};

/** Holds no key. */
export interface ModelStatus {
  choice: Choice;
  /** The name of the model that came with the app. */
  bundled: string | null;
  suggested: { model: string; bytes: number; download: Download };
  /** What getting Ollama adds to a download or a file; 0 if it is there. */
  programBytes: number;
  /** The disk space of the private Ollama's models, whole or not. */
  storedBytes: number;
  task: Task | null;
}

/**
 * The maker's choice of model, and the private Ollama. Nothing is started, fetched or sent until a method asks for it.
 * A choice is kept only once its model has answered, so one that fails leaves the one before.
 */
export class Models {
  readonly #settings: ModelSettings;
  readonly #server: PrivateOllama;
  readonly #bundled = bundledModel();
  /** An Ollama has one store, and the bundled one cannot take downloads. */
  readonly #bundledServer: PrivateOllama;
  readonly #tasks = new Tasks(() => this.#announce());
  readonly #listeners = new Set<(status: ModelStatus) => void>();
  readonly #closing = new AbortController();
  #warmed: { what: string; until: number; done: Promise<void> } | undefined;

  constructor(library: Library, home: string) {
    this.#settings = new ModelSettings(library, home);
    this.#server = new PrivateOllama(join(home, 'ollama'));
    this.#bundledServer = new PrivateOllama(join(home, 'ollama'), { modelFolder: this.#bundled?.store });
  }

  choice(): Choice {
    return this.#settings.choice();
  }

  current(): Model | undefined {
    return this.#modelOf(this.#settings.choice());
  }

  /** Whether questions stay on this computer. A `remote` address may pass them on, wherever it is. */
  isLocal(): boolean {
    const choice = this.#settings.choice();
    if (choice.source !== 'ollama') return choice.source !== 'remote';
    return localOllama(choice) !== undefined;
  }

  /** Has Ollama load the model and read `system`. Cheap to call on every key, and never rejects. */
  warm(system: string): Promise<void> {
    const choice = this.#settings.choice();
    const model = this.#modelOf(choice);
    if (!model || choice.source === 'remote') return Promise.resolve();
    const what = JSON.stringify([choice, system]);
    if (this.#warmed?.what === what && Date.now() < this.#warmed.until) return this.#warmed.done;
    const settle = (): void => {
      warmed.until = Date.now() + WARM_FOR_MS;
    };
    const done = model.ask({ ...TRIAL, system, prompt: '', maxTokens: 1 }).then(settle, settle);
    const warmed = { what, until: Number.POSITIVE_INFINITY, done };
    this.#warmed = warmed;
    return done;
  }

  status(): ModelStatus {
    const { model, tag, bytes } = suggestedModel();
    return {
      choice: this.#settings.choice(),
      bundled: this.#bundled?.name ?? null,
      suggested: { model, bytes, download: this.#settings.download(tag) },
      programBytes: programBytes(),
      storedBytes: this.#server.storedBytes(),
      task: this.#tasks.latest,
    };
  }

  /** Returns the function that stops listening. */
  onChange(listener: (status: ModelStatus) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async chooseBundled(): Promise<void> {
    if (!this.#bundled) throw new PlayseedError('not-installed', 'Only the full edition has a model inside.');
    const choice: Choice = { source: 'bundled', model: this.#bundled.name };
    return this.#tasks.run('bundled', (watch) => this.#adopt(choice, watch));
  }

  /** Downloads the suggested model, and Ollama if there is none. After `pause`, it carries on. */
  download(): Promise<void> {
    const suggestion = suggestedModel();
    return this.#tasks.run('download', async (watch) => {
      let got: Download = this.#settings.download(suggestion.tag);
      const report = ({ stage, done, total }: Progress): void => {
        if (stage === 'program' || stage === 'model') got = { stage, done, total };
        watch.report({ stage, done, total });
      };
      try {
        const choice = await getSuggested(this.#server, suggestion, { ...watch, report });
        got = 'whole';
        await this.#adopt(choice, watch);
      } finally {
        this.#settings.keepDownload(suggestion.tag, got);
      }
    });
  }

  /** Copies a .gguf into the private Ollama. Ollama itself is downloaded only if `getOllama` allows it. */
  async chooseFile(typedPath: string, { getOllama = false } = {}): Promise<void> {
    const path = existingFile(typedPath);
    return this.#tasks.run('file', async (watch) => {
      const choice = await getFile(this.#server, path, getOllama, watch);
      const tidy = (): Promise<void> =>
        dropOtherFiles(this.#server, this.#settings.choice(), watch.signal).catch(() => {});
      await this.#adopt(choice, watch).finally(tidy);
    });
  }

  async chooseOllama(typedAddress: string, typedModel: string): Promise<void> {
    const [address, model] = [ollamaAddress(typedAddress), modelName(typedModel)];
    return this.#tasks.run('ollama', async (watch) => this.#adopt(await getInstalled(address, model, watch), watch));
  }

  /** With `key` left out, the one that was kept for this address is used again. */
  async chooseRemote(typedAddress: string, typedModel: string, typedKey?: string): Promise<void> {
    const [address, model] = [remoteAddress(typedAddress), modelName(typedModel)];
    const key = typedKey === undefined ? this.#settings.keyFor(address) : apiKey(typedKey);
    const choice: Choice = { source: 'remote', address, model, hasKey: Boolean(key) };
    return this.#tasks.run('remote', (watch) => this.#adopt(choice, watch, key));
  }

  /** Stops the task, which rejects with `cancelled`. What it has downloaded is kept. */
  async pause(): Promise<void> {
    await this.#tasks.stop();
    this.#announce();
  }

  /** Goes back to no model, and frees its memory. */
  async off(): Promise<void> {
    await this.#tasks.stop();
    this.#settings.keepChoice({ source: 'none' });
    await this.#stopServers();
    this.#announce();
  }

  /** Deletes every model in the private Ollama, and any part of one. The bundled model stays. */
  async deleteStored(): Promise<void> {
    await this.#tasks.stop();
    if ('tag' in this.#settings.choice()) this.#settings.keepChoice({ source: 'none' });
    this.#settings.keepDownload(suggestedModel().tag, 'nothing');
    await this.#stopServers();
    await rm(this.#server.modelFolder, { recursive: true, force: true, maxRetries: 3 });
    this.#announce();
  }

  /** Before the library closes. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#tasks.stop();
    await this.#stopServers();
  }

  async #adopt(choice: Choice, { signal, report }: Watch, key?: string): Promise<void> {
    report(uncounted('trying'));
    await this.#modelOf(choice, key)?.ask({ ...TRIAL, signal });
    this.#settings.keepChoice(choice, key);
    this.#warmed = undefined;
    if (!('tag' in choice)) await this.#server.stop();
    if (choice.source !== 'bundled') await this.#bundledServer.stop();
  }

  async #stopServers(): Promise<void> {
    this.#warmed = undefined;
    await Promise.all([this.#server.stop(), this.#bundledServer.stop()]);
  }

  #modelOf(choice: Choice, key?: string): Model | undefined {
    if (choice.source === 'none') return undefined;
    let model: Model;
    if (choice.source === 'remote')
      model = remoteModel(choice.model, choice.address, key ?? this.#settings.keyFor(choice.address));
    else if (choice.source === 'ollama')
      model = ollamaModel(choice.model, choice.model, { address: async () => choice.address });
    else if (choice.source === 'bundled') model = ollamaModel(choice.model, BUNDLED_TAG, this.#bundledServer);
    else model = ollamaModel(choice.model, choice.tag, this.#server);
    // So that a question asked late cannot start the server behind `close`.
    const untilClosed = (signal = this.#closing.signal): AbortSignal => AbortSignal.any([signal, this.#closing.signal]);
    return { name: model.name, ask: (question) => model.ask({ ...question, signal: untilClosed(question.signal) }) };
  }

  #announce(): void {
    for (const listener of this.#listeners) listener(this.status());
  }
}
