/** The real Ollama and the smallest real models, for tests. Where one cannot be had, the tests that need it say why. */
import { existsSync, readFileSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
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

interface TestModel {
  repository: string;
  revision: string;
  files: [name: string, bytes: number, sha256: string][];
  quantize?: string;
}

const MODELS = {
  chat: {
    repository: 'HuggingFaceTB/SmolLM2-135M-Instruct',
    revision: '12fd25f77366fa6b3b4b768ec3050bf629380bac',
    files: [
      ['config.json', 861, '8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a'],
      ['special_tokens_map.json', 655, '2b7379f3ae813529281a5c602bc5a11c1d4e0a99107aaa597fe936c1e813ca52'],
      ['tokenizer_config.json', 3764, '4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df'],
      ['tokenizer.json', 2_104_556, '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c'],
      ['model.safetensors', 269_060_552, '5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c'],
    ],
    quantize: 'q8_0',
  },
  embedding: {
    repository: 'sentence-transformers/all-MiniLM-L6-v2',
    revision: '1110a243fdf4706b3f48f1d95db1a4f5529b4d41',
    files: [
      ['config.json', 612, '953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41'],
      ['modules.json', 349, '84e40c8e006c9b1d6c122e02cba9b02458120b5fb0c87b746c41e0207cf642cf'],
      ['1_Pooling/config.json', 190, '4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23'],
      ['special_tokens_map.json', 112, '303df45a03609e4ead04bc3dc1536d0ab19b5358db685b6f3da123d05ec200e3'],
      ['tokenizer_config.json', 350, 'acb92769e8195aabd29b7b2137a9e6d6e25c476a4f15aa4355c233426c61576b'],
      ['tokenizer.json', 466_247, 'be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037'],
      ['model.safetensors', 90_868_376, '53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db'],
    ],
  },
} satisfies Record<string, TestModel>;

type Use = keyof typeof MODELS;

export const testModelPath = (use: Use = 'chat'): string =>
  join(cacheFolder(), `${basename(MODELS[use].repository)}.gguf`);
const reasonPath = (use: Use): string => join(cacheFolder(), `no-test-${use}-model.txt`);
const isReady = (use: Use): boolean => findOllama() !== undefined && existsSync(testModelPath(use));

/** Undefined if there is one, and an Ollama to run it. */
export function whyNoTestModel(use: Use = 'chat'): string | undefined {
  if (isReady(use)) return undefined;
  return existsSync(reasonPath(use))
    ? readFileSync(reasonPath(use), 'utf8')
    : '"npm run setup -- test-model" has not run';
}

export async function installTestModel(uses: readonly Use[] = ['chat', 'embedding']): Promise<void> {
  for (const use of uses) {
    // One lock for both, since either may install Ollama.
    await doOnce(
      `${testModelPath()}.lock`,
      () => isReady(use),
      async () => {
        await rm(reasonPath(use), { force: true });
        try {
          if (!findOllama()) await installOllama();
          if (!existsSync(testModelPath(use))) await convertModel(MODELS[use], testModelPath(use));
        } catch (error) {
          await writeFile(reasonPath(use), reasonOf(error));
          progress(`The tests that need a real ${use} model will be skipped. ${reasonOf(error)}`);
        }
      },
    );
  }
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
async function convertModel({ repository, revision, files: parts, quantize }: TestModel, path: string): Promise<void> {
  const megabytes = Math.round(parts.reduce((sum, [, bytes]) => sum + bytes, 0) / 1e6);
  progress(`Getting ${repository} for the tests (${megabytes} MB)…`);
  const staging = `${path}.partial`;
  const folder = `${process.env.HF_ENDPOINT || 'https://huggingface.co'}/${repository}/resolve/${revision}`;
  const watch = { signal: new AbortController().signal, report: (): void => {} };
  const server = new PrivateOllama(join(staging, 'ollama'));
  try {
    for (const [name, bytes, sha256] of parts) {
      await downloadFile({ url: `${folder}/${name}`, bytes, sha256 }, join(staging, name), () => {});
    }
    const address = await server.address(watch.signal);
    const files: Record<string, string> = {};
    for (const [name] of parts) files[name] = await uploadBlob(address, join(staging, name), watch);
    await createModel(address, { model: 'converted', files, quantize }, watch.signal);
    const { modelfile } = await ollamaClient(address, watch.signal).show({ model: 'converted' });
    await rename(/^FROM (.+)$/m.exec(modelfile)?.[1] ?? '', path);
  } finally {
    await server.stop();
  }
  await rm(staging, { recursive: true });
}
