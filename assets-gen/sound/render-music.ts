import { eventsByBar, type Score, STEPS_PER_BEAT, type Track } from './score.ts';
import { DRUMS, type DrumName } from './synth/drums.ts';
import { INSTRUMENTS } from './synth/instruments.ts';
import { master } from './synth/master.ts';
import { renderNote } from './synth/note.ts';
import { addRoom } from './synth/room.ts';
import { energyOf } from './synth/samples.ts';
import { renderSweeps } from './synth/sweep.ts';

/** `pan` runs from -1 on the left to 1 on the right, and `send` is the share that reaches the echo. */
interface Seat {
  pan: number;
  send: number;
}

/** `rms` is a part's level over the bars it plays in, which keeps the balance whatever the instruments. */
const PARTS: Record<Track['part'], Seat & { rms: number }> = {
  melody: { rms: 0.2, pan: 0, send: 1 },
  counter: { rms: 0.075, pan: 0.45, send: 0.8 },
  harmony: { rms: 0.09, pan: -0.4, send: 0.7 },
  pad: { rms: 0.065, pan: 0.3, send: 0.6 },
  bass: { rms: 0.16, pan: 0, send: 0 },
};
const DRUM_GAIN = 0.75;
const DRUM_PANS: Partial<Record<DrumName, number>> = {
  hat: 0.3,
  openHat: 0.3,
  shaker: 0.4,
  bongo: -0.3,
  rim: -0.2,
  highTom: -0.25,
  lowTom: 0.15,
};
/** A note is let go this much early, so that repeated notes are heard apart. */
const GAP_SECONDS = 0.025;
const ECHO_STEPS = 3;

interface Mix {
  left: Float32Array<ArrayBuffer>;
  right: Float32Array<ArrayBuffer>;
  send: Float32Array;
}

/** The left and right channels of one seamless turn of the loop. Imports nothing of Node, so a worker can run it. */
export function renderMusic(score: Score, sampleRate: number): Float32Array<ArrayBuffer>[] {
  const frames = Math.round(secondsAt(score, score.bars * score.stepsPerBar) * sampleRate);
  const mix: Mix = { left: new Float32Array(frames), right: new Float32Array(frames), send: new Float32Array(frames) };
  for (const track of score.tracks) playTrack(mix, track, score, sampleRate);
  playDrums(mix, score, sampleRate);
  // A swung piece echoes on the beat, since a dotted echo would fall between its notes.
  const echoSeconds = secondsAt(score, score.swing > 0 ? STEPS_PER_BEAT : ECHO_STEPS);
  addRoom([mix.left, mix.right], mix.send, { space: score.space, echoSeconds }, sampleRate);
  master([mix.left, mix.right], sampleRate);
  return [mix.left, mix.right];
}

function secondsAt({ beatsPerMinute, swing }: Score, step: number): number {
  const beats = step / STEPS_PER_BEAT;
  const nearnessToOffBeat = 1 - Math.abs((beats % 1) * 2 - 1);
  return ((beats + (nearnessToOffBeat * swing) / 6) * 60) / beatsPerMinute;
}

function playTrack(mix: Mix, track: Track, score: Score, sampleRate: number): void {
  // A piece has hundreds of notes but few different ones.
  const rendered = new Map<string, { sound: Float32Array; energy: number }>();
  const bars = eventsByBar(track);
  const notes = bars.flatMap((bar, index) =>
    bar.map(([step, length, pitch, velocity]) => {
      const start = secondsAt(score, index * score.stepsPerBar + step);
      const seconds = secondsAt(score, step + length) - secondsAt(score, step) - GAP_SECONDS;
      const name = `${pitch} ${seconds.toFixed(3)}`;
      let note = rendered.get(name);
      if (!note) {
        const sound = renderNote(INSTRUMENTS[track.instrument], pitch, seconds, sampleRate);
        note = { sound, energy: energyOf(sound) };
        rendered.set(name, note);
      }
      return { ...note, start: Math.round(start * sampleRate), strength: velocity / 9 };
    }),
  );

  const part = PARTS[track.part];
  const framesPlayed = (mix.left.length * bars.filter((bar) => bar.length > 0).length) / bars.length;
  const energy = notes.reduce((sum, note) => sum + note.energy * note.strength ** 2, 0);
  const gain = part.rms / Math.sqrt(energy / framesPlayed);
  for (const { sound, start, strength } of notes) place(mix, sound, start, gain * strength, part);
}

function playDrums(mix: Mix, score: Score, sampleRate: number): void {
  const rendered = new Map<DrumName, Float32Array>();
  for (const [index, bar] of eventsByBar(score.drums).entries()) {
    for (const [step, drum, velocity] of bar) {
      const sound = rendered.get(drum) ?? renderSweeps(DRUMS[drum], sampleRate);
      rendered.set(drum, sound);
      const start = Math.round(secondsAt(score, index * score.stepsPerBar + step) * sampleRate);
      const seat = { pan: DRUM_PANS[drum] ?? 0, send: drum === 'kick' ? 0 : 0.3 };
      place(mix, sound, start, (DRUM_GAIN * score.drums.level * velocity) / 9, seat);
    }
  }
}

/** A tail that runs past the end of the loop sounds at its start. */
function place({ left, right, send }: Mix, sound: Float32Array, start: number, gain: number, seat: Seat): void {
  const toLeft = gain * Math.sqrt(1 - seat.pan);
  const toRight = gain * Math.sqrt(1 + seat.pan);
  const toSend = gain * seat.send;
  const frames = left.length;
  for (let index = 0, at = start; index < sound.length; index++, at++) {
    if (at === frames) at = 0;
    const sample = sound[index] ?? 0;
    left[at] = (left[at] ?? 0) + sample * toLeft;
    right[at] = (right[at] ?? 0) + sample * toRight;
    send[at] = (send[at] ?? 0) + sample * toSend;
  }
}
