const FIRST_DIGIT = '#'.charCodeAt(0);
const LESS_THAN = '<'.charCodeAt(0);

/** Reads what `core/export/base85.ts` writes. `size` leaves the padding out. */
export function fromBase85(text: string, size: number): Uint8Array<ArrayBuffer> {
  const groups = Math.floor(text.length / 5);
  const view = new DataView(new ArrayBuffer(groups * 4));
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let place = 0; place < 5; place++) {
      const code = text.charCodeAt(group * 5 + place);
      value = value * 85 + (code < LESS_THAN ? code : code - 1) - FIRST_DIGIT;
    }
    view.setUint32(group * 4, value);
  }
  return new Uint8Array(view.buffer).subarray(0, size);
}
