import { smoothing } from './samples.ts';

/** The RMS of every piece, leaving out the deep bass that adds little to loudness. */
const TARGET_RMS = 0.1;
const LOUDNESS_FROM_HZ = 150;
const RUMBLE_HZ = 25;
/** Peaks above the knee bend smoothly towards the ceiling and never reach it. */
const KNEE = 0.6;
const CEILING = 0.9;

/** Takes the rumble out of a loop and brings it to the common loudness, in place. */
export function master(channels: Float32Array[], sampleRate: number): void {
  const power = channels.reduce((sum, channel) => sum + removeRumble(channel, sampleRate), 0) / channels.length;
  const gain = power > 0 ? TARGET_RMS / Math.sqrt(power) : 0;
  for (const channel of channels) amplify(channel, gain);
}

/** Returns the mean power of what counts for loudness, measured in the same pass. */
function removeRumble(channel: Float32Array, sampleRate: number): number {
  const rumbleRate = smoothing(RUMBLE_HZ, sampleRate);
  const bassRate = smoothing(LOUDNESS_FROM_HZ, sampleRate);
  let rumble = 0;
  let bass = 0;
  let energy = 0;
  // The filter starts as the end of the loop leaves it, or the seam would have a step.
  for (const sample of channel.subarray(-Math.round(sampleRate / 4))) rumble += (sample - rumble) * rumbleRate;
  for (let index = 0; index < channel.length; index++) {
    const sample = channel[index] ?? 0;
    rumble += (sample - rumble) * rumbleRate;
    bass += (sample - bass) * bassRate;
    channel[index] = sample - rumble;
    energy += (sample - bass) * (sample - bass);
  }
  return energy / channel.length;
}

function amplify(channel: Float32Array, gain: number): void {
  const room = CEILING - KNEE;
  for (let index = 0; index < channel.length; index++) {
    const sample = (channel[index] ?? 0) * gain;
    const over = Math.abs(sample) - KNEE;
    channel[index] = over > 0 ? Math.sign(sample) * (KNEE + room * Math.tanh(over / room)) : sample;
  }
}
