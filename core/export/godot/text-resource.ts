import { construct, type Literal, type Properties, writeProperties } from './values.ts';

/** The format in which bytes are written as base64. */
const FORMAT = 4;

/** Builds a `.tscn` or `.tres` file. */
export class TextResource {
  readonly #linked = new Map<string, { type: string; id: string }>();
  readonly #embedded: string[] = [];
  readonly #nodes: string[] = [];
  readonly #editable: string[] = [];

  /** Refers to another file, by its path inside the project. */
  link(type: 'Script' | 'Texture2D' | 'PackedScene' | 'TileSet', path: string): Literal {
    const id = this.#linked.get(path)?.id ?? String(this.#linked.size + 1);
    this.#linked.set(path, { type, id });
    return construct('ExtResource', id);
  }

  embed(type: string, properties: Properties): Literal {
    const id = `${type}_${this.#embedded.length + 1}`;
    this.#embedded.push(section('sub_resource', { type, id }, properties));
    return construct('SubResource', id);
  }

  node(heading: Properties, properties: Properties = {}): void {
    this.#nodes.push(section('node', heading, properties));
  }

  /** Shows the children of an instanced scene, without which the editor would drop what was changed in them. */
  openUp(path: string): void {
    this.#editable.push(section('editable', { path }));
  }

  asScene(): string {
    return this.#write(section('gd_scene', { format: FORMAT }), [...this.#nodes, ...this.#editable]);
  }

  asResource(type: string, properties: Properties): string {
    return this.#write(section('gd_resource', { type, format: FORMAT }), [section('resource', {}, properties)]);
  }

  #write(first: string, last: string[]): string {
    const links = [...this.#linked].map(([path, { type, id }]) =>
      section('ext_resource', { type, path: `res://${path}`, id }),
    );
    return [first, links.join(''), ...this.#embedded, ...last].filter(Boolean).join('\n');
  }
}

function section(tag: string, heading: Properties, properties: Properties = {}): string {
  return [`[${[tag, ...writeProperties(heading, '=')].join(' ')}]`, ...writeProperties(properties, ' = '), ''].join(
    '\n',
  );
}
