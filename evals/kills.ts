/** Whether a studio that is killed while it saves loses anything or leaves anything running. Takes a number of kills. */
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { killRepeatedly } from './kills-run.ts';

const times = z.coerce.number().int().positive().default(200).parse(process.argv[2]);
await using home = await mkdtempDisposable(join(tmpdir(), 'playseed-kills-'));
const { acknowledged, withChildren, faults } = await killRepeatedly(home.path, times);
console.log(
  `${times} kills, ${withChildren} with a child running; ${acknowledged} versions acknowledged; ${faults.length} faults`,
);
for (const fault of faults) console.log(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
