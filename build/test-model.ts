/** The real Ollama and the smallest real model, for tests. Where either cannot be had, the tests that need it say why. */
import { existsSync, readFileSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import which from 'which';
import { reasonOf } from '../core/model/attempt.ts';
import { downloadFile } from '../core/model/download.ts';
import { ollamaClient } from '../core/model/ollama/client.ts';
import { findOllama, ollamaFolder, ollamaIsMissing } from '../core/model/ollama/program.ts';
import { OLLAMA_VERSION } from '../core/model/ollama/release.ts';
import { PrivateOllama } from '../core/model/ollama/server.ts';
import { createModel, uploadBlob } from '../core/model/ollama/store.ts';
import { cacheFolder } from '../core/paths.ts';
import { doOnce } from './lock.js';
import { progress, runInstaller } from './program.js';

const REPOSITORY = 'HuggingFaceTB/SmolLM2-135M-Instruct';
const REVISION = '12fd25f77366fa6b3b4b768ec3050bf629380bac';
const FILES = [
  ['config.json', 861, '8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a'],
  ['special_tokens_map.json', 655, '2b7379f3ae813529281a5c602bc5a11c1d4e0a99107aaa597fe936c1e813ca52'],
  ['tokenizer_config.json', 3764, '4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df'],
  ['tokenizer.json', 2_104_556, '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c'],
  ['model.safetensors', 269_060_552, '5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c'],
] as const;

export const testModelPath = (): string => join(cacheFolder(), 'SmolLM2-135M-Instruct.gguf');
const reasonPath = (): string => join(cacheFolder(), 'no-test-model.txt');
const isReady = (): boolean => findOllama() !== undefined && existsSync(testModelPath());

/** Undefined if there is one, and an Ollama to run it. */
export function whyNoTestModel(): string | undefined {
  if (isReady()) return undefined;
  return existsSync(reasonPath()) ? readFileSync(reasonPath(), 'utf8') : '"npm run setup -- test-model" has not run';
}

export async function installTestModel(): Promise<void> {
  await doOnce(`${testModelPath()}.lock`, isReady, async () => {
    await rm(reasonPath(), { force: true });
    try {
      if (!findOllama()) await installOllama();
      if (!existsSync(testModelPath())) await convertModel();
    } catch (error) {
      await writeFile(reasonPath(), reasonOf(error));
      progress(`The tests that need a real model will be skipped. ${reasonOf(error)}`);
    }
  });
}

/** conda-forge's build for processors is 16 MB, where the official archive is over a gigabyte. */
async function installOllama(): Promise<void> {
  if (process.env.PLAYSEED_OLLAMA) throw ollamaIsMissing();
  if (!which.sync('micromamba', { nothrow: true })) throw new Error('Neither Ollama nor micromamba is installed.');
  progress('Installing Ollama…');
  const staging = `${ollamaFolder()}.conda`;
  await rm(staging, { recursive: true, force: true });
  const wanted = `ollama=${OLLAMA_VERSION}=cpu*`;
  await runInstaller('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    staging,
    '--channel',
    'conda-forge',
    wanted,
  ]);
  await rm(ollamaFolder(), { recursive: true, force: true });
  await rename(staging, ollamaFolder());
}

/** Its makers publish safetensors, which Ollama turns into the kind of file that a maker would import. */
async function convertModel(): Promise<void> {
  progress(`Getting ${REPOSITORY} for the tests (270 MB)…`);
  const staging = `${testModelPath()}.partial`;
  const folder = `${process.env.HF_ENDPOINT || 'https://huggingface.co'}/${REPOSITORY}/resolve/${REVISION}`;
  const watch = { signal: new AbortController().signal, report: (): void => {} };
  const server = new PrivateOllama(join(staging, 'ollama'));
  try {
    for (const [name, bytes, sha256] of FILES) {
      await downloadFile({ url: `${folder}/${name}`, bytes, sha256 }, join(staging, name), () => {});
    }
    const address = await server.address(watch.signal);
    const files: Record<string, string> = {};
    for (const [name] of FILES) files[name] = await uploadBlob(address, join(staging, name), watch);
    await createModel(address, { model: 'converted', files, quantize: 'q8_0' }, watch.signal);
    const { modelfile } = await ollamaClient(address, watch.signal).show({ model: 'converted' });
    await rename(/^FROM (.+)$/m.exec(modelfile)?.[1] ?? '', testModelPath());
  } finally {
    await server.stop();
  }
  await rm(staging, { recursive: true });
}
