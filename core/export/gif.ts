import { PlayseedError } from '../errors.ts';
import { licenceText } from './notices.ts';

const TRAILER = 0x3b;
const COMMENT = [0x21, 0xfe];
const BLOCK_BYTES = 255;

export function checkClip(clip: Uint8Array): void {
  if (Buffer.from(clip.subarray(0, 6)).toString('latin1') === 'GIF89a' && clip.at(-1) === TRAILER) return;
  throw new PlayseedError('bad-input', 'A clip is a whole GIF file.');
}

/** The clip that the preview filmed, with the licences in a comment after its last frame. */
export async function exportGif(clip: Uint8Array): Promise<Uint8Array> {
  const text = Buffer.from(await licenceText());
  const blocks = Array.from({ length: Math.ceil(text.length / BLOCK_BYTES) }, (_, index) => {
    const block = text.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES);
    return Buffer.concat([Buffer.of(block.length), block]);
  });
  return new Uint8Array(Buffer.concat([clip.subarray(0, -1), Buffer.from(COMMENT), ...blocks, Buffer.of(0, TRAILER)]));
}
