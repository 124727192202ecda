import type { RemoteFile } from '../download.ts';

/** Ollama's next release changes how models are run. Run `tests/model` before moving on. */
export const OLLAMA_VERSION = '0.24.0';

function asset(name: string, bytes: number, sha256: string): RemoteFile {
  return { url: `https://github.com/ollama/ollama/releases/download/v${OLLAMA_VERSION}/${name}`, bytes, sha256 };
}

const MACOS = asset(
  'ollama-darwin.tgz',
  133_395_504,
  'e6d5e8b4bc0cb2a35ff7901c58d81ca2170403a819c4726f58798155fa682e38',
);

const ARCHIVES: Record<string, RemoteFile> = {
  'darwin-arm64': MACOS,
  'darwin-x64': MACOS,
  'linux-x64': asset(
    'ollama-linux-amd64.tar.zst',
    1_198_635_318,
    '15c5f8d66ba06e0d3b4719df8868612dbd66e14e82760929bb3552e1657cdcdb',
  ),
  'linux-arm64': asset(
    'ollama-linux-arm64.tar.zst',
    1_323_731_537,
    '6e9a3ce5f64e93312902e39c420ec336255f078a368ca25e99b339d08a6dfa4b',
  ),
  'win32-x64': asset(
    'ollama-windows-amd64.zip',
    2_069_313_829,
    '40c523d3eeba6f4647c5ca58fe47f15b8dee79f7675ebf573458890064f424c7',
  ),
  'win32-arm64': asset(
    'ollama-windows-arm64.zip',
    24_673_830,
    'f248475a81a7dcd841a32e1f6c06c83310c893c49c4bdf7da8c10f3eef27231a',
  ),
};

/** The official archive for this computer, if there is one. */
export function ollamaArchive(): RemoteFile | undefined {
  return ARCHIVES[`${process.platform}-${process.arch}`];
}
