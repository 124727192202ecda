import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assemble } from '../../core/assemble/assemble.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { playHash } from '../../core/hash.ts';
import { packBundle } from '../../core/pack/bundle.ts';
import { KindName } from '../../core/schema/brief.ts';
import { Palette, Season } from '../../core/schema/vocabulary.ts';
import { validate } from '../../core/validate.ts';
import { openStudio } from '../library/open-studio.ts';
import { briefsOf, editsOf, runs, smallGameOf } from './arbitraries.ts';

const seeds = fc.nat();
const EDITS_IN_A_CHAIN = 8;

describe.each(KindName.options)('%s', (kind) => {
  test('any Brief assembles, and every level of it can be finished', () => {
    const assembles = (brief, seed) => {
      const { game } = assemble(brief, seed);
      expect(validate(game)).toEqual([]);
      expect(packBundle(game, '').length).toBeGreaterThan(0);
    };
    return fc.assert(fc.property(briefsOf(kind), seeds, assembles), runs(2));
  });

  test('any chain of Edits keeps it valid, and undo restores each step exactly', async () => {
    const studio = openStudio();
    const chain = async (seed, draw) => {
      const brief = { kind, language: 'en', levels: 2 };
      const { id } = await studio.make({ brief, notes: [], sentence: kind, readBy: 'phrasebook' }, seed);
      const steps = [studio.game(id)];
      for (let count = 0; count < EDITS_IN_A_CHAIN; count++) {
        const made = await studio.edit(id, [draw(editsOf, steps.at(-1))]).catch((error) => {
          if (!error.isRefusal) throw error;
        });
        if (made?.changes.length) steps.push(studio.game(id));
        else expect(studio.game(id)).toEqual(steps.at(-1));
      }
      for (const game of steps.slice(1)) expect(validate(game)).toEqual([]);
      for (const game of steps.toReversed().slice(1)) expect(studio.game(studio.undo(id).id)).toEqual(game);
    };
    await fc.assert(fc.asyncProperty(seeds, fc.gen(), chain), runs(2));
  });

  test('no season or palette changes its play', () => {
    const { game } = smallGameOf(kind);
    const looks = fc.record({
      season: fc.constantFrom(...Season.options),
      palette: fc.constantFrom(...Palette.options),
    });
    const playsAlike = (look) => {
      const edits = Object.entries(look).map(([field, value]) => ({ op: 'set', field, value }));
      const toggled = applyEdits(game, edits).game;
      expect(toggled.look).toMatchObject(look);
      expect(playHash(toggled)).toBe(playHash(game));
    };
    return fc.assert(fc.property(looks, playsAlike), runs(5));
  });
});
