import { drive } from './drive.ts';

/** Plays each case with its keys in one run of the engine. */
export async function playAll(...cases) {
  const results = await drive('scripted', { cases });
  return results.map(({ trace, events }) => ({
    trace,
    last: trace.at(-1),
    events: events.map(({ event }) => event),
    tickOf: (name) => events.find(({ event }) => event === name)?.tick,
    rise: trace[0].y - Math.min(...trace.map(({ y }) => y)),
  }));
}

export async function play(game, keys, follow = '') {
  return (await playAll({ game, keys, follow }))[0];
}
