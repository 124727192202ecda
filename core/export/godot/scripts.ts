import { z } from 'zod';
import { editableScripts, runtimeFiles } from '../../pack/runtime.ts';
import { COMPONENTS, ComponentName } from '../../schema/components.ts';
import { snakeCase, writeValue } from './values.ts';

const FOLDER = 'runtime';
/** The other hosts of the runtime. */
const LEFT_OUT = ['shell/web_host.gd', 'bots/playtest.gd', 'studio/'];

let componentPaths: Map<string | undefined, string | undefined> | undefined;

/** Where one of the runtime's files lies in a project. */
export function runtimePath(path: string): string {
  return `${FOLDER}/${path}`;
}

export function componentScript(name: string): string {
  const listed = (registry: string): RegExpExecArray[] => [
    ...registry.matchAll(/"(\w+)": "res:\/\/(components\/.+?)"/g),
  ];
  componentPaths ??= new Map(listed(Object.values(runtimeFiles()).join()).map(([, key, path]) => [key, path]));
  const path = componentPaths.get(name);
  if (!path) throw new Error(`The runtime's registry has no component called ${name}.`);
  return runtimePath(path);
}

/** The runtime in a folder of its own, so that the top of the project shows the game. */
export function projectScripts(): Record<string, string> {
  const scripts = Object.fromEntries(
    Object.entries({ ...runtimeFiles(), ...editableScripts() })
      .filter(([path]) => path.endsWith('.gd') && !LEFT_OUT.some((left) => path.startsWith(left)))
      .map(([path, source]) => [runtimePath(path), source.replaceAll(/res:\/\/(?=[\w/]+\.gd")/g, `res://${FOLDER}/`)]),
  );
  for (const name of ComponentName.options) {
    scripts[componentScript(name)] = explain(scripts[componentScript(name)] ?? '', name);
  }
  return scripts;
}

/** Gives the inspector each parameter's description, and its range or choices, from the catalogue. */
function explain(source: string, name: ComponentName): string {
  const fields = Object.entries(z.toJSONSchema(COMPONENTS[name]).properties ?? {});
  return source.replaceAll(/^@export var (\w+)/gm, (line, variable: string) => {
    const [, field] = fields.find(([parameter]) => snakeCase(parameter) === variable) ?? [];
    return typeof field === 'object' ? `## ${field.description}.\n${annotationFor(field)} var ${variable}` : line;
  });
}

function annotationFor({ type, minimum, maximum, enum: choices }: z.core.JSONSchema.JSONSchema): string {
  if (choices) return `@export_enum(${choices.map((choice) => writeValue(String(choice))).join(', ')})`;
  if (minimum === undefined) return '@export';
  return `@export_range(${minimum}, ${maximum}, ${type === 'integer' ? 1 : 0.01})`;
}
