import { hash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { EFFECT_NAMES } from '../../assets-gen/sound/effect-names.ts';
import { effectWav } from '../../assets-gen/sound/effects.ts';
import { runtimeFolder } from '../paths.ts';
import { type PackFiles, writePack } from './pck.ts';

let pack: Uint8Array | undefined;

/** Scripts that only an exported Godot project needs. */
const EDITABLE = 'editable/*.gd';

/** The runtime's text files, by their path inside the project. */
export function runtimeFiles(): Record<string, string> {
  return readFiles(['**/*.gd', '*.tscn', 'project.godot'], [EDITABLE]);
}

export function editableScripts(): Record<string, string> {
  return readFiles([EDITABLE], []);
}

function readFiles(patterns: string[], exclude: string[]): Record<string, string> {
  const paths = globSync(patterns, { cwd: runtimeFolder, exclude }).sort();
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(runtimeFolder, path), 'utf8')]),
  );
}

/** The editor would write this list on import. Without it, no `class_name` resolves. */
function classList(files: Record<string, string>): string {
  const classes = Object.entries(files).flatMap(([path, source]) => {
    const [, name, base] = /^class_name (\w+)\r?\nextends (\w+)/m.exec(source) ?? [];
    if (!name) return [];
    return `{"base": &"${base}", "class": &"${name}", "icon": "", "is_abstract": false, "is_tool": false, "language": &"GDScript", "path": "res://${path}"}`;
  });
  return `list=[${classes.join(',\n')}]\n`;
}

function packProject(files: Record<string, string>, sounds: PackFiles = {}): Uint8Array {
  return writePack({ ...files, ...sounds, '.godot/global_script_class_cache.cfg': classList(files) });
}

/** The same for every game: nothing is imported, compiled or exported for one. */
export function runtimePack(): Uint8Array {
  pack ??= packProject(runtimeFiles());
  return pack;
}

/** The runtime with its sound effects, which only a bot does without. */
export function audiblePack(files = runtimeFiles()): Uint8Array {
  return packProject(files, Object.fromEntries(EFFECT_NAMES.map((name) => [`effects/${name}.wav`, effectWav(name)])));
}

export function runtimeHash(): string {
  return hash('sha256', runtimePack()).slice(0, 16);
}
