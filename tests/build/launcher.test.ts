import { execSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagesAreCurrent } from '../../build/packages.js';
import { appRoot } from '../../core/paths.ts';
import { runNode } from './run-node.ts';
import { scratchFolder } from './scratch.ts';

function writeAll(root, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
}

/** The real launcher in a checkout with nothing installed, whose one package is a local `node`. */
function bareCheckout() {
  const root = scratchFolder();
  cpSync(join(appRoot, 'build'), join(root, 'build'), { recursive: true, filter: (path) => !path.endsWith('.ts') });
  writeAll(root, {
    'package.json': { type: 'module', dependencies: { node: 'file:./local-node' } },
    'local-node/package.json': { name: 'node', version: '99.0.0' },
    'local-node/claim-version.cjs': `Object.defineProperty(process.versions, 'node', { value: '99.0.0' });`,
    'local-node/bin/node': `#!/bin/sh\nexec "${process.execPath}" -r "${root}/local-node/claim-version.cjs" "$@"\n`,
    'build/tasks.ts': `import { readFileSync } from 'node:fs';
      export function runTask(task, args) {
        const { node } = process.versions, home = process.env.PLAYSEED_HOME;
        console.log(JSON.stringify({ task, args, node, home, cwd: process.cwd(), input: readFileSync(0, 'utf8') }));
        return 7;
      }`,
  });
  chmodSync(join(root, 'local-node/bin/node'), 0o755);
  execSync('npm install --package-lock-only --offline --no-audit', { cwd: root });
  const user = scratchFolder();
  const env = { INIT_CWD: user, PLAYSEED_HOME: 'games', npm_config_offline: 'true' };
  return { root, user, run: (...args) => runNode(['build/run.js', ...args], { cwd: root, env, input: 'typed' }) };
}

describe.skipIf(process.platform === 'win32')('the launcher', () => {
  test('installs once for two runs at a time, then hands each its call under the bundled Node', async () => {
    const { user, run } = bareCheckout();
    const runs = await Promise.all([run('cli', 'a $b "c"'), run('cli', 'a $b "c"')]);
    expect(runs.filter(({ stderr }) => stderr.includes('Installing packages'))).toHaveLength(1);
    for (const { stdout, status } of runs) {
      expect(status).toBe(7);
      expect(JSON.parse(stdout)).toEqual({
        task: 'cli',
        args: ['a $b "c"'],
        node: '99.0.0',
        home: join(user, 'games'),
        cwd: user,
        input: 'typed',
      });
    }
    expect((await run('cli')).stderr).toBe('');
  });

  test('reports a failed install as JSON when asked to', async () => {
    const { root, run } = bareCheckout();
    rmSync(join(root, 'package.json'));
    writeAll(root, { 'package.json': { type: 'module', dependencies: { node: 'file:./missing.tgz' } } });
    const { stdout, status } = await run('cli', 'list', '--json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout).error.code).toBe('not-installed');
  });
});

test.each([
  ['the same versions', { a: { version: '1.0.0' } }, true],
  ['an older version', { a: { version: '0.9.0' } }, false],
  ['a missing package', {}, false],
  ['an older optional package', { a: { version: '1.0.0' }, b: { version: '0.9.0' } }, false],
])('packages are current or stale with %s', (_, installed, current) => {
  const root = scratchFolder();
  writeAll(root, {
    'package-lock.json': { packages: { '': {}, a: { version: '1.0.0' }, b: { version: '1.0.0', optional: true } } },
    'node_modules/.package-lock.json': { packages: installed },
  });
  expect(packagesAreCurrent(root)).toBe(current);
});

test('the lock file names no registry', () => {
  const { packages } = JSON.parse(readFileSync(join(appRoot, 'package-lock.json'), 'utf8'));
  expect(Object.keys(packages).filter((path) => packages[path].resolved)).toEqual([]);
});
