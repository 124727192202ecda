import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { LEFT_AT_EXIT, runGodot } from '../../core/godot/process.ts';

/** An exported Godot project on disk, and the real engine to open it with. */
export class GodotFolder {
  // A space and letters beyond ASCII, as a maker's folder may have.
  path = mkdtempSync(join(tmpdir(), 'playseed trò chơi '));

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.path, name)), { recursive: true });
      writeFileSync(join(this.path, name), content);
    }
    return this;
  }

  copy() {
    const copy = new GodotFolder();
    cpSync(this.path, copy.path, { recursive: true, preserveTimestamps: true });
    return copy;
  }

  remove() {
    rmSync(this.path, { recursive: true, force: true });
  }

  attempt(args, { files = {}, from = ['--path', this.path] } = {}) {
    return runGodot({ files, args: ['--headless', ...from, ...args], deadlineMs: 170_000, stallMs: 170_000 });
  }

  /** Any error or warning fails the test. */
  async run(args, options) {
    const { lines, errors, exit } = await this.attempt(args, options);
    // Scripts that outlive the run are counted as leaked objects too.
    const isScripts = (line) => line.includes('leaked at exit') && lines.some((each) => LEFT_AT_EXIT.test(each));
    const warnings = lines.filter((line) => line.includes('WARNING') && !isScripts(line));
    expect({ errors, warnings, exit }).toEqual({ errors: [], warnings: [], exit: 'finished' });
    return lines;
  }

  /** Runs a script of `godot-drivers/`, and returns what it found. */
  async drive(driver, job = {}, { args = [], ...options } = {}) {
    this.write({ '.job': JSON.stringify(job) });
    const script = join(import.meta.dirname, 'godot-drivers', `${driver}.gd`);
    const lines = await this.run(
      [...args, '--fixed-fps', '60', '--script', script, '--', join(this.path, '.job')],
      options,
    );
    return JSON.parse(lines.find((line) => line.startsWith('result ')).slice('result '.length));
  }
}
