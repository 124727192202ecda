import type { WebPart } from '../../core/schema/web-export.ts';
import { fromBase85 } from './base85.ts';

type Bytes = Uint8Array<ArrayBuffer>;

function isWhole(part: WebPart, bytes: Bytes): boolean {
  return bytes.length === part.packedSize && bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** A host that sends a part as `content-encoding: gzip` has had the browser unpack it already. */
async function unpack(part: WebPart, bytes: Bytes): Promise<Blob> {
  const sent = new Blob([bytes]);
  const slice = isWhole(part, bytes)
    ? await new Response(sent.stream().pipeThrough(new DecompressionStream('gzip'))).blob()
    : sent;
  // Some hosts answer for a missing file with a page of their own.
  if (slice.size !== part.size) throw new Error(`A part of ${part.file} is damaged.`);
  return slice;
}

async function download(path: string, onBytes: (received: number) => void): Promise<Bytes> {
  const response = await fetch(path);
  if (!response.ok || !response.body) throw new Error(`${path} is missing.`);
  let received = 0;
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, stream) {
      received += chunk.length;
      onBytes(received);
      stream.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

/** Resolves as the parser gets past each part, or to the end of a page that was cut short. */
function embeddedTexts(count: number): Promise<string>[] {
  const deliveries: ((text: string) => void)[] = [];
  const texts = Array.from({ length: count }, () => new Promise<string>((resolve) => deliveries.push(resolve)));
  const collect = (): void => {
    const ended = document.readyState !== 'loading';
    for (const element of document.querySelectorAll('.part')) {
      if (!ended && !element.nextSibling) return;
      deliveries.shift()?.(element.textContent);
      element.remove();
    }
    if (!ended) return;
    observer.disconnect();
    for (const deliver of deliveries) deliver('');
  };
  const observer = new MutationObserver(collect);
  observer.observe(document.body, { childList: true });
  document.addEventListener('DOMContentLoaded', collect);
  return texts;
}

/** Gathers an export's files from the page or from beside it. `onProgress` hears the share that has arrived. */
export async function loadFiles(
  parts: WebPart[],
  onProgress: (share: number) => void,
): Promise<(file: string) => Blob> {
  const total = parts.reduce((sum, { packedSize }) => sum + packedSize, 0);
  const arrived = parts.map(() => 0);
  const texts = embeddedTexts(parts.filter(({ path }) => !path).length);
  const slices = await Promise.all(
    parts.map(async (part, index) => {
      const note = (received: number): void => {
        arrived[index] = Math.min(received, part.packedSize);
        onProgress(arrived.reduce((sum, bytes) => sum + bytes) / total);
      };
      const bytes = part.path
        ? await download(part.path, note)
        : fromBase85((await texts.shift()) ?? '', part.packedSize);
      note(bytes.length);
      return unpack(part, bytes);
    }),
  );
  return (file) => new Blob(slices.filter((_, index) => parts[index]?.file === file));
}
