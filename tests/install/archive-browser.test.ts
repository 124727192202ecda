import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { appRoot } from '../../core/paths.ts';
import { connect } from '../mcp/client.ts';
import { IS_SWEEP } from '../sweep.ts';
import { INSTALL_MS, SENTENCE, userIn, writeTimes } from './user.ts';

describe.runIf(IS_SWEEP && process.platform !== 'win32')(
  'an npm archive, installed in a project,',
  { timeout: 600_000 },
  () => {
    let [scratch, user, command, installed, asInstalled, made] = [];
    const json = async (args, options) => JSON.parse(await user.run(command, [...args, '--json'], options));
    const read = (...path) => readFileSync(join(installed, ...path), 'utf8');

    beforeAll(async () => {
      scratch = mkdtempSync(join(tmpdir(), 'playseed test '));
      user = userIn(scratch);
      await user.run('npm', ['pack', '--pack-destination', user.folder], { cwd: appRoot });
      writeFileSync(join(user.folder, 'package.json'), JSON.stringify({ allowScripts: { node: true } }));
      await user.run('npm', ['install', `./${globSync('*.tgz', { cwd: user.folder })[0]}`]);
      command = join(user.folder, 'node_modules/.bin/playseed');
      installed = join(user.folder, 'node_modules/playseed');
      asInstalled = writeTimes(installed);
      made = await json(['make', SENTENCE]);
    }, INSTALL_MS);

    afterAll(() => rmSync(scratch, { recursive: true, force: true }));

    test('makes a game that a bot wins, in the library that the user named', () => {
      expect(made.playtest).toBe('won');
      expect(existsSync(join(user.folder, 'games/library.sqlite'))).toBe(true);
    });

    test('holds no sources, tests or docs, but the engine scripts and the licences of what it bundles', () => {
      const top = ['LICENSE', 'README.md', 'build', 'dist', 'godot-bundle', 'node_modules', 'package.json'];
      expect(readdirSync(installed).sort()).toEqual(top);
      expect(globSync('{build,dist,godot-bundle}/**/*.{ts,tsx,cjs}', { cwd: installed })).toEqual([]);
      for (const script of ['debian/install-native', 'debian/build-web', 'debian/debian-apt.sh', 'compile-web']) {
        expect(read('build/engine', script)).toBe(readFileSync(join(appRoot, 'build/engine', script), 'utf8'));
      }
      for (const name of ['react-dom', 'baloo-2', 'Fluent Emoji', 'GNU Unifont', 'Unicode CLDR']) {
        expect(read('dist/command/LICENCES.txt')).toContain(name);
      }
    });

    test('imports only packages that are installed with it', () => {
      const code = globSync('dist/command/*.js', { cwd: installed }).map((name) => read(name));
      const imports = code.join('\n').matchAll(/^(?:import|}).*from "([^."][^"]*)"|\bimport\("([^."][^"]*)"/gm);
      const specifiers = [...imports].map(([, always, later]) => always ?? later).filter((name) => !isBuiltin(name));
      const packages = new Set(specifiers.map((name) => /^(@[^/]+\/)?[^/]+/.exec(name)[0]));
      expect(packages).toContain('better-sqlite3');
      expect([...packages.difference(new Set(Object.keys(JSON.parse(read('package.json')).dependencies)))]).toEqual([]);
    });

    test('tries, tweaks and takes a picture', async () => {
      const tried = await json(['try'], { input: JSON.stringify({ text: 'chú mèo nhặt cá' }) });
      expect(tried.steps[0].language).toBe('vi');
      expect(await json(['tweak', made.id, 'night colours', '--no-playtest'])).toMatchObject({ palette: 'night' });
      const { path } = await json(['shot', made.id, '--at', '0.5', '--out', 'frame.png']);
      expect(PNG.sync.read(readFileSync(path)).width).toBeGreaterThan(400);
    });

    test("exports with the engine's licence, and imports its own cartridge", async () => {
      const outs = { html: 'game.html', zip: 'game.zip', godot: 'project', cartridge: 'game.png' };
      for (const [format, out] of Object.entries(outs))
        await json(['export', made.id, '--format', format, '--out', out]);
      expect(readFileSync(join(user.folder, 'game.html'), 'utf8')).toContain('Juan Linietsky');
      expect(existsSync(join(user.folder, 'project/project.godot'))).toBe(true);
      expect(await json(['import', 'game.png'])).toMatchObject({ title: made.title });
    });

    test('serves the studio, whose worker makes a game, until it is stopped', async () => {
      const server = spawn(command, ['serve'], {
        cwd: user.folder,
        env: user.env,
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      onTestFinished(() => void server.kill());
      const [address] = await once(createInterface({ input: server.stdout }), 'line');
      const { origin, hash } = new URL(address);
      expect((await fetch(`${origin}/main.js`)).status).toBe(200);
      const token = new URLSearchParams(hash.slice(1)).get('token');
      const headers = { 'X-Playseed-Token': token, 'Content-Type': 'application/json' };
      const body = JSON.stringify({ text: 'a cat farmer grows corn' });
      const answer = await (await fetch(`${origin}/api/games`, { method: 'POST', headers, body })).json();
      expect(answer).toMatchObject({ summary: { kind: 'farm' } });

      server.kill('SIGINT');
      await once(server, 'exit');
      await expect(fetch(origin)).rejects.toThrow();
    });

    test('serves MCP, with the SDK and its licence installed beside it', async () => {
      const { call } = await connect({ command, args: ['mcp'], cwd: user.folder, env: user.env });
      const { id } = await call('make', { sentence: 'a cat farmer grows corn', playtest: false });
      expect(existsSync((await call('export', { id, out: 'farm.html' })).path)).toBe(true);
      expect(existsSync(join(user.folder, 'node_modules/@modelcontextprotocol/server/LICENSE'))).toBe(true);
    });

    test('advises only what an installed user can run', async () => {
      const advice = await user.run(command, ['doctor'], { env: { ...user.env, PLAYSEED_CACHE: 'empty' } });
      expect(advice).toMatch(/missing +native-engine.*ok +art.*"playseed setup"/s);
      expect(advice).not.toMatch(/npm (run|start)|electron/i);
      expect(await json(['setup'])).toEqual({ ready: true });
    });

    test('has written nothing in its own folder', () => {
      expect(writeTimes(installed)).toEqual(asInstalled);
    });
  },
);
