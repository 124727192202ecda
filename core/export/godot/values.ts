/** Text that is already in Godot's own syntax, such as `Vector2(1, 2)`. */
export interface Literal {
  godot: string;
}

export type Value = string | number | boolean | Literal;
/** What is undefined is left to its default. */
export type Properties = Record<string, Value | undefined>;

export function literal(godot: string): Literal {
  return { godot };
}

/** As in `construct('Vector2', 1, 2)`. */
export function construct(type: string, ...parts: Value[]): Literal {
  return literal(`${type}(${parts.map(writeValue).join(', ')})`);
}

export function vector({ x, y }: { x: number; y: number }): Literal {
  return construct('Vector2', x, y);
}

/** Godot reads JSON's escapes, but its strings cannot hold a NUL or half of a surrogate pair. */
export function holdable(text: string): string {
  return text.toWellFormed().replaceAll('\0', '');
}

export function writeValue(value: Value): string {
  if (typeof value === 'object') return value.godot;
  return JSON.stringify(typeof value === 'string' ? holdable(value) : value);
}

export function writeProperties(properties: Properties, equals: string): string[] {
  return Object.entries(properties).flatMap(([key, value]) =>
    value === undefined ? [] : key + equals + writeValue(value),
  );
}

export function snakeCase(name: string): string {
  return name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
