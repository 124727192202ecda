import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { getPriority } from 'node:os';
import { createInterface } from 'node:readline';
import { Worker } from 'node:worker_threads';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { LEFT_AT_EXIT, runGodot } from '../../core/godot/process.ts';

/** A project that prints where it runs, then does `ready` once and `frame` every frame. */
function project({ ready = 'pass', frame = 'pass' }) {
  return {
    files: {
      'project.godot': 'config_version=5\n',
      'scripts/main.gd': `extends SceneTree
func _initialize() -> void:
	print(JSON.stringify([OS.get_process_id(), ProjectSettings.globalize_path("res://"), OS.get_user_data_dir()]))
	${ready}
func _process(_delta: float) -> bool:
	${frame}
	return false
`,
    },
    args: ['--headless', '--no-header', '--path', '.', '--script', 'scripts/main.gd'],
    deadlineMs: 60_000,
    stallMs: 60_000,
  };
}

const endlessLoop = project({ ready: 'while true: OS.delay_msec(10)' });

/** A dead child of a terminated worker stays listed as a zombie, since nothing is left to collect its status. */
function isRunning(pid) {
  return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout);
}

function leftovers(firstLine) {
  const [pid, ...folders] = JSON.parse(firstLine);
  return [...(isRunning(pid) ? [pid] : []), ...folders.filter((folder) => existsSync(folder))];
}

afterEach(() => vi.unstubAllEnvs());

describe('a Godot run', () => {
  test('gives its output, and leaves no process, project or user data', async () => {
    const ready = 'FileAccess.open("user://save", FileAccess.WRITE).store_8(1); print("mèo"); quit()';
    const { lines, ...rest } = await runGodot(project({ ready }));
    expect(rest).toEqual({ exit: 'finished', errors: [] });
    expect(lines[1]).toBe('mèo');
    expect(leftovers(lines[0])).toEqual([]);
  });

  test('fails when the engine exits with a status', async () => {
    expect((await runGodot(project({ ready: 'quit(3)' }))).exit).toBe('failed');
  });

  test('ends at a script error, reported once with its place', async () => {
    const { exit, errors } = await runGodot(project({ frame: 'var nothing: Node = null; nothing.get_name()' }));
    expect(exit).toBe('script-error');
    expect(errors).toEqual([expect.stringMatching(/^SCRIPT ERROR: .*\nat: _process \(res:\/\/scripts\/main.gd:6\)$/)]);
  });

  test('counts a script that does not parse as a script error', async () => {
    const { exit, errors } = await runGodot(project({ ready: 'var = =' }));
    expect(exit).toBe('script-error');
    expect(errors[0]).toContain('Parse Error');
  });

  test('collects an engine error and goes on, and passes over what is left at exit', async () => {
    const leak = 'var kept := Resource.new(); kept.take_over_path("res://kept.tres"); kept.set_meta("own", kept)';
    const { exit, errors, lines } = await runGodot(project({ ready: `push_error("odd"); ${leak}`, frame: 'quit()' }));
    const [left] = lines.filter((line) => LEFT_AT_EXIT.test(line));
    expect(left).toContain('resources still in use');
    expect(`SCRIPT ${left}`).not.toMatch(LEFT_AT_EXIT);
    expect(exit).toBe('finished');
    expect(errors).toEqual([expect.stringMatching(/^ERROR: odd\nat: /)]);
  });

  test('is stopped when it falls silent', async () => {
    const { exit, lines } = await runGodot({ ...endlessLoop, stallMs: 4000 });
    expect(exit).toBe('stalled');
    expect(leftovers(lines[0])).toEqual([]);
  });

  test('is stopped at the deadline while it still prints', async () => {
    const run = await runGodot({ ...project({ frame: 'print("tick")' }), stallMs: 4000, deadlineMs: 5000 });
    expect(run.exit).toBe('deadline');
  });

  test.each([
    ['a busy engine', () => {}],
    [
      'an engine that cannot answer a polite stop',
      (pid) => process.platform === 'win32' || process.kill(pid, 'SIGSTOP'),
    ],
  ])('can be cancelled: %s', async (_, prepare) => {
    const controller = new AbortController();
    let firstLine: string | undefined;
    const onLine = (line) => {
      firstLine ??= line;
      prepare(JSON.parse(firstLine)[0]);
      controller.abort();
    };
    const run = runGodot({ ...endlessLoop, signal: controller.signal, onLine });
    await expect(run).rejects.toMatchObject({ code: 'cancelled' });
    expect(leftovers(firstLine)).toEqual([]);
  });

  test('does not start once cancelled', async () => {
    const onLine = vi.fn();
    const run = runGodot({ ...endlessLoop, signal: AbortSignal.abort(), onLine });
    await expect(run).rejects.toMatchObject({ code: 'cancelled' });
    expect(onLine).not.toHaveBeenCalled();
  });

  test('is stopped when its listener throws', async () => {
    const onLine = (line) => {
      throw new Error(line);
    };
    const error = await runGodot({ ...endlessLoop, onLine }).catch((thrown) => thrown);
    expect(leftovers(error.message)).toEqual([]);
  });

  test('says how to install a missing engine', async () => {
    vi.stubEnv('PLAYSEED_CACHE', import.meta.dirname);
    await expect(runGodot(endlessLoop)).rejects.toMatchObject({
      code: 'not-installed',
      message: expect.stringContaining('npm run setup'),
    });
  });
});

describe.skipIf(process.platform === 'win32')('no engine or folder outlives its owner', () => {
  const moduleUrl = new URL('../../core/godot/process.ts', import.meta.url).href;
  const owner = `import(${JSON.stringify(moduleUrl)}).then(({ runGodot }) =>
    runGodot({ ...${JSON.stringify(endlessLoop)}, onLine: console.log }))`;

  async function expectCleanUp(output, end) {
    const [firstLine] = await once(createInterface({ input: output }), 'line');
    expect(leftovers(firstLine)).toHaveLength(3);
    await end(JSON.parse(firstLine)[0]);
    await expect.poll(() => leftovers(firstLine), { timeout: 20_000 }).toEqual([]);
  }

  test.each(['SIGINT', 'SIGTERM', 'SIGKILL'] as const)('a process ended by %s', async (signal) => {
    const parent = spawn(process.execPath, ['-e', owner]);
    await expectCleanUp(parent.stdout, () => parent.kill(signal));
  });

  test('a process that exits, whose engine kept its low priority', async () => {
    const script = `os.setPriority(19); ${owner}; process.stdin.on('data', () => process.exit())`;
    const parent = spawn(process.execPath, ['-e', script]);
    let priority = 0;
    await expectCleanUp(parent.stdout, (engine) => {
      priority = getPriority(engine);
      parent.stdin.write('\n');
    });
    expect(priority).toBe(19);
  });

  test('a worker thread that is terminated', async () => {
    const worker = new Worker(owner, { eval: true, stdout: true });
    await expectCleanUp(worker.stdout, () => worker.terminate());
  });
});
