import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { runGodot } from '../../core/godot/process.ts';
import { audiblePack, runtimeFiles } from '../../core/pack/runtime.ts';

/** The runtime with the scripts of `drivers/` beside it. */
function testProject() {
  const drivers = globSync('drivers/*.gd', { cwd: import.meta.dirname }).map((path) => [
    path.replace('\\', '/'),
    readFileSync(join(import.meta.dirname, path), 'utf8'),
  ]);
  return { ...runtimeFiles(), ...Object.fromEntries(drivers) };
}

export function runDriver(driver, job, { bundle = new Uint8Array(), scripts = {} } = {}) {
  return runGodot({
    files: { 'test.pck': audiblePack({ ...testProject(), ...scripts }), 'job.json': JSON.stringify(job), bundle },
    args: ['--headless', '--fixed-fps', '60', '--main-pack', 'test.pck', '--script', `res://drivers/${driver}.gd`],
    deadlineMs: 170_000,
    stallMs: 170_000,
  });
}

/** Runs a driver in the real engine, and returns what it found. Any engine error fails the test. */
export async function drive(driver, job, extras = {}) {
  const { lines, errors, exit } = await runDriver(driver, job, extras);
  expect({ errors, exit }).toEqual({ errors: [], exit: 'finished' });
  return JSON.parse(lines.find((line) => line.startsWith('result ')).slice('result '.length));
}
