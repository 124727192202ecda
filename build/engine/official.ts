import { Reader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { progress } from '../program.js';
import { checkedEditor, type Release } from './release.ts';
import { type EngineSource, unpackEditor, unpackWeb } from './source.ts';

const WEB_TEMPLATE = 'templates/web_nothreads_release.zip';
const REPORT_EVERY_BYTES = 10_000_000;

/** Gives up after `patienceMs` without a byte, so that a blocked network soon yields to the next source. */
async function download(
  url: string,
  patienceMs: number,
  range?: string,
): Promise<{ bytes: Uint8Array; headers: Headers }> {
  const controller = new AbortController();
  const silence = setTimeout(() => controller.abort(new Error(`no answer from ${url}`)), patienceMs);
  try {
    const response = await fetch(url, { signal: controller.signal, headers: range ? { range: `bytes=${range}` } : {} });
    if (range && response.status === 200) throw new Error(`${url} cannot be fetched in parts`);
    if (!response.ok || !response.body) throw new Error(`${url} answered with status ${response.status}`);
    const chunks: Uint8Array[] = [];
    let [received, reported] = [0, 0];
    for await (const chunk of response.body) {
      silence.refresh();
      chunks.push(chunk);
      received += chunk.length;
      if (received - reported < REPORT_EVERY_BYTES) continue;
      reported = received;
      progress(`  ${Math.round(received / 1e6)} MB`);
    }
    // A Buffer's `slice` shares memory, which the zip reader does not expect.
    return { bytes: new Uint8Array(Buffer.concat(chunks)), headers: response.headers };
  } catch (error) {
    // fetch says only "fetch failed", and keeps the reason in `cause`.
    throw error instanceof TypeError && error.cause instanceof Error ? error.cause : error;
  } finally {
    clearTimeout(silence);
    controller.abort();
  }
}

/** Fetches the web template alone out of 1.2 GB. The whole archive's checksum cannot apply, so its CRC-32 does. */
async function downloadWebTemplate(url: string, patienceMs: number): Promise<Uint8Array> {
  const { headers } = await download(url, patienceMs, '0-0');
  const remote = new Reader(url);
  remote.size = Number(headers.get('content-range')?.split('/')[1]);
  remote.readUint8Array = async (start, length) =>
    (await download(url, patienceMs, `${start}-${start + length - 1}`)).bytes;
  const entries = await new ZipReader(remote, { useWebWorkers: false, checkCrc32: true }).getEntries();
  const entry = entries.find(({ filename }) => filename === WEB_TEMPLATE);
  if (!entry || entry.directory) throw new Error(`${url} has no ${WEB_TEMPLATE}`);
  return entry.getData(new Uint8ArrayWriter());
}

export function officialSource(release: Release, patienceMs = 8000): EngineSource {
  return {
    name: "Godot's official release",
    async native(folder) {
      const read = async (name: string): Promise<Uint8Array> => (await download(release.url + name, patienceMs)).bytes;
      const { name, bytes } = await checkedEditor(release, read);
      await unpackEditor(bytes, name, folder);
    },
    web: async (folder) => unpackWeb(await downloadWebTemplate(release.url + release.templates, patienceMs), folder),
  };
}
