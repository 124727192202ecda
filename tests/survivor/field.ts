import { assemble } from '../../core/assemble/assemble.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { Brief } from '../../core/schema/brief.ts';
import { batched } from '../runtime/batched.ts';
import { drive } from '../runtime/drive.ts';
import { wish } from '../runtime/wish.ts';

export const assign = (cast, component, parameter, value) => ({ op: 'assign', cast, component, parameter, value });
export const many = (id, count) => ({ ...wish(id), count });
export const seconds = (length, more = {}) => ({ ticks: length * 60, ...more });

export function design(brief = {}, seed = 1) {
  return assemble(Brief.parse({ kind: 'survivor', language: 'en', ...brief }), seed);
}

/** A wizard against zombies, with no boss and no hazards unless they are asked for. */
export function field(brief = {}, edits = [], seed = 1) {
  const plain = { hero: wish('wizard'), enemies: [wish('zombie')], hazards: [], boss: false };
  const { game } = design({ ...plain, ...brief }, seed);
  return edits.length > 0 ? applyEdits(game, edits).game : game;
}

/**
 * Declares a test of how these cases go. All of a file's cases share one run of the engine.
 *
 * A case is `{ game, steps, ranks?, assisted?, restoringEvery? }`, where `ranks` are cards that the hero starts with.
 * A step is `{ ticks, until?, bot?, game? }`, or in place of a bot the input `x`, `y`, `circling`, `held` and `choice`.
 * `game` takes over from where play is, as after an Edit.
 */
export const played = batched(async (cases) => {
  const withLookUp = (found) => ({ ...found, all: (wanted) => found.events.filter(({ event }) => event === wanted) });
  return (await drive('horde', { cases })).map(withLookUp);
});
