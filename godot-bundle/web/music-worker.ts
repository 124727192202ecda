import { renderMusic } from '../../assets-gen/sound/render-music.ts';

export type Score = Parameters<typeof renderMusic>[0];

export interface RenderOrder {
  key: string;
  score: Score;
  sampleRate: number;
}

export interface Rendered {
  key: string;
  channels: Float32Array<ArrayBuffer>[];
}

addEventListener('message', ({ data: { key, score, sampleRate } }: MessageEvent<RenderOrder>) => {
  const channels = renderMusic(score, sampleRate);
  postMessage({ key, channels } satisfies Rendered, { transfer: channels.map(({ buffer }) => buffer) });
});
