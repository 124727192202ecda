const FIRST_DIGIT = '#'.charCodeAt(0);
const LESS_THAN = '<'.charCodeAt(0);

/**
 * Five characters for four bytes, a sixteenth less than base64. The digits are `#` to `x` without `<`, which the
 * standard alphabets have and which could end a script element. The last group is padded with zeros.
 * `godot-bundle/web/base85.ts` reads it.
 */
export function toBase85(bytes: Uint8Array): string {
  const groups = Math.ceil(bytes.length / 4);
  const padded = Buffer.concat([bytes], groups * 4);
  const text = Buffer.alloc(groups * 5);
  for (let group = 0; group < groups; group++) {
    let value = padded.readUInt32BE(group * 4);
    for (let place = 4; place >= 0; place--) {
      const code = FIRST_DIGIT + (value % 85);
      text[group * 5 + place] = code < LESS_THAN ? code : code + 1;
      value = Math.floor(value / 85);
    }
  }
  return text.toString('latin1');
}
