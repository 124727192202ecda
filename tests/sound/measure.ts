export const peak = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
export const mean = (samples: Float32Array) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
export const rms = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** The amplitude of one frequency, through a Hann window. */
export function amplitudeAt(samples: Float32Array, hz: number, sampleRate: number) {
  let [real, imaginary] = [0, 0];
  for (const [index, sample] of samples.entries()) {
    const windowed = sample * (1 - Math.cos((2 * Math.PI * index) / samples.length));
    real += windowed * Math.cos((2 * Math.PI * hz * index) / sampleRate);
    imaginary += windowed * Math.sin((2 * Math.PI * hz * index) / sampleRate);
  }
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}
