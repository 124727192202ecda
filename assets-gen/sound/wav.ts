const HEADER_BYTES = 44;

/** A 16-bit PCM WAV file, from channels of equal length with samples between -1 and 1. */
export function encodeWav(channels: Float32Array[], sampleRate: number): Uint8Array {
  const frameBytes = channels.length * 2;
  const bytes = new Uint8Array(HEADER_BYTES + (channels[0]?.length ?? 0) * frameBytes);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  view.setUint32(4, bytes.length - 8, true);
  view.setUint32(16, 16, true);
  view.setUint16(20, 1, true);
  view.setUint16(22, channels.length, true);
  view.setUint32(24, sampleRate, true);
  view.setUint32(28, sampleRate * frameBytes, true);
  view.setUint16(32, frameBytes, true);
  view.setUint16(34, 16, true);
  view.setUint32(40, bytes.length - HEADER_BYTES, true);
  for (const [channel, samples] of channels.entries()) {
    for (let frame = 0; frame < samples.length; frame++) {
      view.setInt16(HEADER_BYTES + frame * frameBytes + channel * 2, (samples[frame] ?? 0) * 0x7fff, true);
    }
  }
  return bytes;
}
