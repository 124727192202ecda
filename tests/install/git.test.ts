import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { appRoot } from '../../core/paths.ts';
import { scratchFolder } from '../build/scratch.ts';
import { IS_SWEEP } from '../sweep.ts';
import { INSTALL_MS, SENTENCE, userIn } from './user.ts';

/** The working tree as one commit, since the checkout's own history may be shallow, detached or behind. */
function repositoryOfWorkingTree() {
  const repository = scratchFolder();
  const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const names = git(appRoot, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const name of names.filter((each) => each && existsSync(join(appRoot, each)))) {
    cpSync(join(appRoot, name), join(repository, name));
  }
  git(repository, 'init');
  git(repository, 'add', '--all');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgSign=false'];
  git(repository, ...author, 'commit', '--message', 'The working tree');
  return `git+${pathToFileURL(repository)}`;
}

// Global, because that does all that a local install from git does, and has to undo a mistake of npm's too.
test.runIf(IS_SWEEP && process.platform !== 'win32')(
  'a global install from a git URL makes a game that a bot wins',
  async () => {
    const { folder, run } = userIn(scratchFolder());
    const prefix = join(folder, 'programs');
    await run('npm', ['install', '--global', '--prefix', prefix, '--allow-git=all', repositoryOfWorkingTree()]);

    const installed = join(prefix, 'lib/node_modules/playseed');
    expect(lstatSync(installed).isDirectory()).toBe(true);
    expect(existsSync(join(installed, 'core'))).toBe(false);
    const made = JSON.parse(await run(join(prefix, 'bin/playseed'), ['make', SENTENCE, '--json']));
    expect(made.playtest).toBe('won');
  },
  INSTALL_MS,
);
