export interface Part {
  start: number;
  sound: Float32Array;
  gain: number;
}

/** The parts added together, in a buffer just long enough. */
export function overlap(parts: Part[]): Float32Array {
  const whole = new Float32Array(Math.max(0, ...parts.map(({ start, sound }) => start + sound.length)));
  for (const { start, sound, gain } of parts) addInto(whole.subarray(start), sound, gain);
  return whole;
}

function addInto(target: Float32Array, sound: Float32Array, gain: number): void {
  for (let index = 0; index < sound.length; index++) target[index] = (target[index] ?? 0) + (sound[index] ?? 0) * gain;
}

/** The sum of the squares. */
export function energyOf(sound: Float32Array): number {
  let energy = 0;
  for (let index = 0; index < sound.length; index++) energy += (sound[index] ?? 0) ** 2;
  return energy;
}

export function peakOf(sound: Float32Array): number {
  let peak = 0;
  for (let index = 0; index < sound.length; index++) peak = Math.max(peak, Math.abs(sound[index] ?? 0));
  return peak;
}

/** How far a one-pole low-pass filter moves towards its input at each sample. */
export function smoothing(hz: number, sampleRate: number): number {
  return 1 - Math.exp((-2 * Math.PI * hz) / sampleRate);
}
