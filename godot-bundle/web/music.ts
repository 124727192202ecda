import type { Rendered, RenderOrder, Score } from './music-worker.ts';

const SAMPLE_RATE = 32_000;
const LOUDNESS = 0.5;
const FADE_SECONDS = 0.05;

/** Loops the music through Web Audio, since the engine's own loops have gaps and are never freed. */
export class Music {
  private readonly context = new AudioContext();
  private readonly gain = new GainNode(this.context);
  private readonly workerUrl: string;
  private scores: Record<string, Score> = {};
  /** Keyed by the score's own JSON, so that a change of season does not restart the tune. */
  private readonly buffers = new Map<string, AudioBuffer>();
  private wanted = '';
  private playing: { key: string; source: AudioBufferSourceNode } | undefined;
  private rendering = false;

  constructor(workerUrl: string) {
    this.gain.connect(this.context.destination);
    this.workerUrl = workerUrl;
    // Browsers hold sound back until the player does something.
    for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => void this.context.resume(), true);
    document.addEventListener('visibilitychange', () => void this.context[document.hidden ? 'suspend' : 'resume']());
  }

  setScores(scores: Record<string, Score>): void {
    this.scores = scores;
    const keys = Object.values(scores).map((score) => JSON.stringify(score));
    for (const key of this.buffers.keys()) if (!keys.includes(key)) this.buffers.delete(key);
  }

  play(track: string, volume: number): void {
    const score = this.scores[track];
    this.wanted = score ? JSON.stringify(score) : '';
    this.gain.gain.setTargetAtTime(volume * LOUDNESS, this.context.currentTime, FADE_SECONDS);
    this.update();
  }

  private receive({ key, channels }: Rendered): void {
    this.rendering = false;
    if (key === this.wanted) {
      const length = channels[0]?.length ?? 1;
      const buffer = new AudioBuffer({ length, numberOfChannels: channels.length, sampleRate: SAMPLE_RATE });
      for (const [index, samples] of channels.entries()) buffer.copyToChannel(samples, index);
      this.buffers.set(key, buffer);
    }
    // Frees the samples now, where the collector may leave them for minutes.
    for (const { buffer } of channels) buffer.transfer?.(0);
    this.update();
  }

  private update(): void {
    if (this.playing?.key === this.wanted) return;
    this.playing?.source.stop();
    this.playing?.source.disconnect();
    this.playing = undefined;
    const buffer = this.buffers.get(this.wanted);
    if (buffer) {
      const source = new AudioBufferSourceNode(this.context, { buffer, loop: true });
      source.connect(this.gain);
      source.start();
      this.playing = { key: this.wanted, source };
    } else if (this.wanted && !this.rendering) this.render(this.wanted);
  }

  /** One at a time, so that a burst of games renders only the last. */
  private render(key: string): void {
    this.rendering = true;
    const worker = new Worker(this.workerUrl);
    worker.addEventListener('message', ({ data }: MessageEvent<Rendered>) => {
      // An idle worker never collects the samples that it threw away.
      worker.terminate();
      this.receive(data);
    });
    // This piece stays silent, and the next may have better luck.
    worker.addEventListener('error', () => {
      worker.terminate();
      this.rendering = false;
    });
    worker.postMessage({ key, score: JSON.parse(key), sampleRate: SAMPLE_RATE } satisfies RenderOrder);
  }
}
