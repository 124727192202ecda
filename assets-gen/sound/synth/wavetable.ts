export const TABLE_SIZE = 512;
/** Partials above this only add fizz. */
const HIGHEST_PARTIAL_HZ = 7500;
const SINE = Float32Array.from({ length: TABLE_SIZE }, (_, index) => Math.sin((2 * Math.PI * index) / TABLE_SIZE));

export function midiToHz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

const tables = new Map<string, Float32Array>();

/** One cycle made of only the harmonics that fit at this pitch, so that it cannot alias. */
export function wavetable(harmonics: readonly number[], hz: number, sampleRate: number): Float32Array {
  const count = Math.max(1, Math.floor(Math.min(HIGHEST_PARTIAL_HZ, sampleRate * 0.45) / hz));
  const audible = harmonics.slice(0, count);
  const name = audible.join();
  const table = tables.get(name) ?? addHarmonics(audible);
  tables.set(name, table);
  return table;
}

function addHarmonics(harmonics: number[]): Float32Array {
  const table = new Float32Array(TABLE_SIZE + 1);
  harmonics.forEach((level, harmonic) => {
    if (level === 0) return;
    for (let index = 0; index <= TABLE_SIZE; index++) {
      table[index] = (table[index] ?? 0) + level * (SINE[(index * (harmonic + 1)) & (TABLE_SIZE - 1)] ?? 0);
    }
  });
  return table;
}

/** `phase` counts table entries, from 0 up to but not including `TABLE_SIZE`. */
export function readTable(table: Float32Array, phase: number): number {
  const index = phase | 0;
  const low = table[index] ?? 0;
  return low + ((table[index + 1] ?? 0) - low) * (phase - index);
}
