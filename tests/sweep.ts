/** `npm run eval -- sweep` runs every case. `npm test` has time for a fixed few of the slowest. */
export const IS_SWEEP = process.env.PLAYSEED_SWEEP === '1';

/** All the cases in a sweep, and otherwise `count` of them, evenly spread and starting with the first. */
export function swept(cases, count) {
  if (IS_SWEEP || cases.length <= count) return cases;
  return Array.from({ length: count }, (_, index) => cases[Math.floor((index * cases.length) / count)]);
}

/** Every pair in a sweep, and otherwise just enough for each of either list to be in one. */
export function sweptPairs(firsts, seconds) {
  if (IS_SWEEP) return firsts.flatMap((first) => seconds.map((second) => [first, second]));
  return Array.from({ length: Math.max(firsts.length, seconds.length) }, (_, index) => [
    firsts[index % firsts.length],
    seconds[index % seconds.length],
  ]);
}
