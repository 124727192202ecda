import { join } from 'node:path';
import { appRoot } from '../../core/paths.ts';
import { runNode } from '../build/run-node.ts';
import { scratchFolder } from '../build/scratch.ts';

export const COMMAND = join(appRoot, 'build', 'playseed.js');
export const GIRAFFE = 'a giraffe collects pizzas in a snowy forest, watch out for crabs';
export const CAT = 'chú mèo nhảy qua hang động, nhặt cá và tránh dơi';

/** The real command, in a folder and with a library of its own. It can download nothing. */
export function maker({ engine = true } = {}) {
  const folder = scratchFolder();
  const env = {
    PLAYSEED_HOME: 'home',
    PLAYSEED_ENGINE_SOURCE: 'mirror',
    ...(!engine && { PLAYSEED_CACHE: 'cache', PLAYSEED_ENGINE_MIRROR: 'mirror' }),
  };
  const run = (args, input = '') => runNode([COMMAND, ...args], { cwd: folder, env, input });
  async function json(...args) {
    const { stdout, status, stderr } = await run([...args, '--json']);
    return { value: JSON.parse(stdout), status, stderr };
  }
  const make = async (sentence = GIRAFFE) => (await json('make', sentence, '--no-playtest')).value;
  return { folder, env, run, json, make };
}
