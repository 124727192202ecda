import { readdirSync, readFileSync } from 'node:fs';
import { mkdtempDisposable, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { godotProject } from '../../core/export/godot/project.ts';
import { writeFolder } from '../../core/export/write.ts';
import { webEngineFolder } from '../../core/godot/install-paths.ts';
import { runGodot } from '../../core/godot/process.ts';
import type { Game } from '../../core/schema/game.ts';
import { timed } from './measure.ts';

const PATIENCE_MS = 300_000;

/** Set-up keeps only the engine of Godot's web template, so it is zipped again, round a bare page. */
function webTemplate(): Uint8Array {
  const folder = webEngineFolder();
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
  return zipSync({ ...Object.fromEntries(files), 'godot.html': Buffer.from('$GODOT_CONFIG') }, { level: 0 });
}

const presetFor = (template: string): string => `[preset.0]
name="Web"
platform="Web"
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
custom_template/release=${JSON.stringify(template)}
variant/thread_support=false
vram_texture_compression/for_desktop=false
`;

/** How long Godot takes to import the game as a project and export it for the web. Making the project is not counted. */
export async function godotExportMilliseconds(game: Game): Promise<number> {
  await using scratch = await mkdtempDisposable(join(tmpdir(), 'playseed-bench-'));
  const [project, template] = [join(scratch.path, 'project'), join(scratch.path, 'web.zip')];
  await writeFile(template, webTemplate());
  const preset = Buffer.from(presetFor(template));
  await writeFolder(project, { ...(await godotProject(game, 'bench')), 'export_presets.cfg': preset });
  const godot = async (...args: string[]): Promise<void> => {
    const limits = { deadlineMs: PATIENCE_MS, stallMs: PATIENCE_MS };
    const { exit, lines } = await runGodot({ files: {}, args: ['--headless', '--path', project, ...args], ...limits });
    if (exit !== 'finished') throw new Error(lines.join('\n'));
  };
  const milliseconds = await timed(async () => {
    await godot('--import');
    await godot('--export-release', 'Web', join(scratch.path, 'index.html'));
  });
  await Promise.all(['index.pck', 'index.wasm'].map((name) => stat(join(scratch.path, name))));
  return milliseconds;
}
