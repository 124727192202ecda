import { actorId } from './arena.ts';
import { batched } from './batched.ts';
import { drive } from './drive.ts';

/**
 * Plays each case in one run of the engine. A case is `{ game, keys, follow?, assisted?, restoring? }`: `follow` is
 * the letter of an actor to report on, and `restoring` carries on from a save after every tick. Each of `keys` is
 * `{ ticks, x?, y?, held?, pressed?, chase?, until?, game? }`: `chase` steers at the followed actor, the
 * event `until` cuts it short, and `game` takes over from where play is, as after an Edit.
 */
async function playAll(cases) {
  const named = cases.map((each) => ({ ...each, follow: each.follow && actorId(each.game, each.follow) }));
  const results = await drive('scripted', { cases: named });
  return results.map(({ trace, events, digest }) => {
    const ticksOf = (name) => events.filter(({ event }) => event === name).map(({ tick }) => tick);
    return {
      trace,
      digest,
      last: trace.at(-1),
      events: events.map(({ event }) => event),
      ticksOf,
      tickOf: (name) => ticksOf(name)[0],
      count: (name) => ticksOf(name).length,
      /** The moment at which an event first happened. */
      at: (name) => trace[ticksOf(name)[0] - 1],
      rise: trace[0].y - Math.min(...trace.map(({ y }) => y)),
    };
  });
}

/** Declares a test of how these cases go. All of a file's cases share one run of the engine. */
export const played = batched(playAll);

export const wait = (ticks) => ({ ticks });
export const right = (ticks, more = {}) => ({ ticks, x: 1, ...more });
export const left = (ticks, more = {}) => ({ ticks, x: -1, ...more });
export const hold = (held, ticks, more = {}) => ({ ticks, held, ...more });

export function spanOf(values) {
  return [Math.min(...values), Math.max(...values)];
}
