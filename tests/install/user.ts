import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { enginePartPath } from '../../core/godot/install-paths.ts';
import { cacheFolder } from '../../core/paths.ts';

/** An install downloads packages, and one from git bakes all the art. */
export const INSTALL_MS = 20 * 60_000;
export const SENTENCE = 'a giraffe collects pizzas in a snowy forest, watch out for crabs';

/** Without what npm adds for a script, so that `node` is the system's own, however old. */
const SYSTEM_PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);

/** Somebody with a folder inside `parent`, and a cache that holds the two engines and nothing else. */
export function userIn(parent) {
  const folder = join(parent, 'Nguyễn Văn 張');
  for (const engine of [enginePartPath('native'), enginePartPath('web-release')]) {
    const link = join(folder, 'cache', relative(cacheFolder(), engine));
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(engine, link);
  }
  const env = {
    ...process.env,
    PATH: SYSTEM_PATH,
    PLAYSEED_HOME: 'games',
    PLAYSEED_CACHE: 'cache',
    PLAYSEED_ENGINE_SOURCE: 'mirror',
    npm_config_audit: 'false',
    npm_config_prefer_offline: 'true',
  };
  /** Rejects, with what the program said, unless it succeeds. */
  async function run(program, args, { input = '', ...options } = {}) {
    const running = promisify(execFile)(program, args, { cwd: folder, env, maxBuffer: 1e8, ...options });
    running.child.stdin.on('error', () => {}).end(input);
    return (await running).stdout;
  }
  return { folder, env, run };
}

/** When each file and folder in `folder` was last written. */
export function writeTimes(folder) {
  const names = ['.', ...readdirSync(folder, { recursive: true })];
  return Object.fromEntries(names.map((name) => [name, statSync(join(folder, name)).mtimeMs]));
}
