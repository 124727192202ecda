import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { create } from 'tar';
import { localServer } from '../build/local-server.ts';
import { scratchFolder } from '../build/scratch.ts';
import { sha256 } from '../model/support.ts';

async function archiveOf(name, entries, folder) {
  for (const entry of entries) {
    mkdirSync(dirname(join(folder, entry)), { recursive: true });
    writeFileSync(join(folder, entry), entry);
  }
  if (name.endsWith('.zip')) return zipSync(Object.fromEntries(entries.map((entry) => [entry, Buffer.from(entry)])));
  const file = join(scratchFolder(), name);
  await create({ file, cwd: folder, [name.endsWith('.zst') ? 'zstd' : 'gzip']: true }, ['.']);
  return readFileSync(file);
}

/** A release on loopback, whose archive holds `entries` and, if it is a tar, what `folder` holds already. */
export async function ollamaRelease(name, entries, folder = scratchFolder()) {
  const files = { [name]: await archiveOf(name, entries, folder), ours: 'Copyright Ollama', ggml: 'Copyright ggml' };
  files['sha256sum.txt'] = `${sha256('other')}  ./other-${name}\n${sha256(files[name])}  ./${name}\n`;
  const asked = [];
  const address = await localServer((request, response) => {
    asked.push(request.url.slice(1));
    response.end(files[request.url.slice(1)]);
  });
  const pin = (file) => ({ url: address + file, bytes: files[file].length, sha256: sha256(files[file]) });
  const licences = { 'LICENSE.ollama.txt': pin('ours'), 'LICENSE.llama.cpp.txt': pin('ggml') };
  return { archive: pin(name), licences, files, asked };
}
