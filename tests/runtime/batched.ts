import { test } from 'vitest';

/** A way to declare a test of how some cases go. All of a file's cases share one call of `playAll`, and so one engine. */
export function batched(playAll) {
  let open = { cases: [] };
  return (name, cases, check) => {
    // Files share this module, and a batch that has been played was an earlier file's.
    if (open.results) open = { cases: [] };
    const batch = open;
    const end = batch.cases.push(...cases);
    test(name, async () => {
      batch.results ??= playAll(batch.cases);
      check(...(await batch.results).slice(end - cases.length, end));
    });
  };
}
