import { basename, join } from 'node:path';
import { reasonOf } from '../../core/model/attempt.ts';
import { downloadFile, type RemoteFile } from '../../core/model/download.ts';
import { OLLAMA_VERSION, ollamaArchive } from '../../core/model/ollama/release.ts';
import { unpackOllama } from '../../core/model/ollama/unpack.ts';
import { sizeOf } from '../../core/schema/size.ts';
import { progress } from '../program.js';
import { cachedPart } from './cache.ts';
import { addVcRuntime } from './vc-runtime.ts';

export interface OllamaRelease {
  archive: RemoteFile | undefined;
  /** The archive has none. */
  licences: Record<LicenceFile, RemoteFile>;
}

export const OLLAMA_LICENCES = { 'LICENSE.ollama.txt': 'Ollama', 'LICENSE.llama.cpp.txt': 'llama.cpp and ggml' };
type LicenceFile = keyof typeof OLLAMA_LICENCES;

const SOURCE = `https://raw.githubusercontent.com/ollama/ollama/v${OLLAMA_VERSION}`;

const OFFICIAL: OllamaRelease = {
  archive: ollamaArchive(),
  licences: {
    'LICENSE.ollama.txt': {
      url: `${SOURCE}/LICENSE`,
      bytes: 1058,
      sha256: '5934ed2ce0d15154bcdb9c85203210abac0da4314af34081e36df4599f90b226',
    },
    'LICENSE.llama.cpp.txt': {
      url: `${SOURCE}/llama/llama.cpp/LICENSE`,
      bytes: 1078,
      sha256: 'e562a2ddfaf8280537795ac5ecd34e3012b6582a147ef69ba6a6a5c08c84757d',
    },
  },
};

/** Gigabytes for graphics cards, and an installer that needs an administrator. The private Ollama never turns Vulkan on. */
const LEFT_OUT = /(^|\/)((mlx_)?cuda|rocm|vulkan|vc_redist)[^/]*(\/|$)/;

/** The pins were not copied from Ollama's own list, so the two must agree. */
async function checkAgainstRelease({ url, sha256 }: RemoteFile): Promise<void> {
  const listUrl = new URL('sha256sum.txt', url);
  const response = await fetch(listUrl).catch((cause: unknown) => {
    throw new Error(`Could not download ${listUrl}: ${reasonOf(cause)}`, { cause });
  });
  if (!response.ok) throw new Error(`${listUrl} answered with status ${response.status}.`);
  const lines = (await response.text()).split('\n').map((line) => line.trim().split(/\s+/));
  const listed = lines.find(([, path = '']) => basename(path) === basename(url))?.[0] ?? 'no checksum';
  if (listed !== sha256) throw new Error(`${listUrl} gives ${listed} for ${basename(url)}, but ${sha256} is pinned.`);
}

/** Ollama for the processor, and on macOS for Metal, with its licences. */
export function shippedOllama({ archive, licences } = OFFICIAL): Promise<string> {
  return cachedPart(`ollama-${OLLAMA_VERSION}`, async (folder, scratch) => {
    if (!archive) throw new Error(`Ollama has no build for ${process.platform} on ${process.arch}.`);
    progress(`Getting Ollama ${OLLAMA_VERSION} (${sizeOf(archive.bytes)})…`);
    await checkAgainstRelease(archive);
    const path = join(scratch, basename(archive.url));
    await downloadFile(archive, path, () => {});
    await unpackOllama(path, folder, { keeps: (entry) => !LEFT_OUT.test(entry) });
    for (const [name, file] of Object.entries(licences)) await downloadFile(file, join(folder, name), () => {});
    if (process.platform === 'win32') await addVcRuntime(folder);
  });
}
