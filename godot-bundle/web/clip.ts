import { encodeGif } from './clip-gif.ts';
import type { Player } from './player.ts';

/** 20 frames a second, which a GIF's hundredths of a second can hold exactly. */
const TICKS_PER_FRAME = 3;
const FRAME_MS = 50;
const FRAMES = 160;
const DISSOLVE_FRAMES = 7;
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const BLOCK = 4;

/** Eight seconds of the expert's play, whose end dissolves into the moments just before its start. */
export async function filmClip(player: Player): Promise<Uint8Array> {
  const { width, height } = player.canvas;
  const filmed = DISSOLVE_FRAMES + FRAMES;
  await player.ask({ call: 'cue', ticks: filmed * TICKS_PER_FRAME });
  const copy = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const frames: Uint32Array[] = [];
  while (frames.length < filmed) {
    // The answer comes as soon as the frame is drawn, while the canvas still holds it.
    await player.ask({ call: 'film', ticks: TICKS_PER_FRAME });
    copy.drawImage(player.canvas, 0, 0);
    frames.push(new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer));
  }
  for (const [index, early] of frames.splice(0, DISSOLVE_FRAMES).entries()) {
    const late = frames[FRAMES - DISSOLVE_FRAMES + index];
    if (late) dissolve(late, early, width, (index + 1) / (DISSOLVE_FRAMES + 1));
  }
  return encodeGif(frames, { width, height, delay: FRAME_MS });
}

/** In blocks, since blending would need colours that the palette does not have. */
function dissolve(frame: Uint32Array, into: Uint32Array, width: number, share: number): void {
  for (const [index, pixel] of into.entries()) {
    const [x, y] = [Math.floor((index % width) / BLOCK), Math.floor(index / width / BLOCK)];
    if ((BAYER[(y % 4) * 4 + (x % 4)] ?? 0) < share * BAYER.length) frame[index] = pixel;
  }
}
