import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodePng } from '../../assets-gen/png.ts';
import { withChunks } from '../../core/cartridge/chunks.ts';
import { readCartridge } from '../../core/cartridge/read.ts';
import { CARTRIDGE_FAULTS } from '../../core/errors.ts';
import { KindName } from '../../core/schema/brief.ts';
import { describeGame } from '../../core/summary.ts';
import { brokenParts } from '../../core/validate.ts';
import { runs, smallGameOf } from './arbitraries.ts';

const PICTURE = encodePng({ width: 1, height: 1, pixels: new Uint8Array(4) });

const storedOf = (kind) => ({
  format: 1,
  sentence: kind,
  readBy: 'phrasebook',
  brief: { kind, language: 'en' },
  game: smallGameOf(kind).game,
});
const cartridgeOf = (stored) => withChunks(PICTURE, { plAy: gzipSync(JSON.stringify(stored)) });

function opensOrNamesItsFault(bytes) {
  let game = null;
  try {
    ({ game } = readCartridge(bytes));
  } catch (error) {
    expect(CARTRIDGE_FAULTS).toContain(error.code);
    return;
  }
  expect(brokenParts(game)).toEqual([]);
  expect(describeGame(game).kind).toBe(game.kind);
}

test('any bytes, spliced into a cartridge anywhere, open or are refused by their cause', () => {
  const whole = cartridgeOf(storedOf('snake'));
  expect(readCartridge(whole).game.kind).toBe('snake');
  const place = fc.oneof(fc.nat(whole.length), fc.nat(100));
  const spliced = (at, cut, bytes) =>
    opensOrNamesItsFault(Buffer.concat([whole.subarray(0, at), bytes, whole.subarray(at + cut)]));
  return fc.assert(fc.property(place, fc.oneof(fc.nat(8), place), fc.uint8Array(), spliced), runs(300));
});

test.each(KindName.options)('any value, put anywhere in a stored %s, opens or is refused by its cause', (kind) => {
  const stored = storedOf(kind);
  const odd = fc.constantFrom(undefined, 0, -1, 0.5, 1e9, '', '__proto__', 'constructor', 'hero', [], {});
  const altered = (turns, value) => {
    const copy = structuredClone(stored);
    let [owner, key] = [copy, 'game'];
    for (const turn of turns) {
      const keys = typeof owner[key] === 'object' ? Object.keys(owner[key] ?? {}) : [];
      // The cast and the levels are two of many keys, and hold nearly everything.
      const choices = owner === copy && turn % 4 > 0 ? ['cast', 'levels'] : keys;
      if (choices.length > 0) [owner, key] = [owner[key], choices[(turn >> 2) % choices.length]];
    }
    owner[key] = value;
    opensOrNamesItsFault(cartridgeOf(copy));
  };
  const turns = fc.array(fc.noBias(fc.nat()), { minLength: 2, maxLength: 8 });
  return fc.assert(fc.property(turns, fc.oneof(odd, fc.jsonValue()), altered), runs(15));
});
