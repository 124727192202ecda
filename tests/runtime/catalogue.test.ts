import { expect, test } from 'vitest';
import { z } from 'zod';
import { runtimeFiles } from '../../core/pack/runtime.ts';
import { KindName } from '../../core/schema/brief.ts';
import { COMPONENTS } from '../../core/schema/components.ts';
import { drive, runDriver } from './drive.ts';

const GODOT_TYPES = { integer: 'int', number: 'float', boolean: 'bool', string: 'String' };

test('every script loads, and the runtime has exactly the components, parameters and kinds of the catalogue', async () => {
  const scripts = Object.keys(runtimeFiles()).filter((path) => path.endsWith('.gd'));
  const declared = Object.entries(COMPONENTS).map(([name, schema]) => [
    name,
    Object.fromEntries(
      Object.entries(z.toJSONSchema(schema).properties).map(([parameter, field]) => [
        parameter,
        { type: GODOT_TYPES[field.type], default: field.default },
      ]),
    ),
  ]);
  expect(await drive('catalogue', { scripts })).toEqual({
    components: Object.fromEntries(declared),
    kinds: KindName.options,
  });
});

test('every component and parameter is described, and every number has a range', () => {
  for (const [name, schema] of Object.entries(COMPONENTS)) {
    expect(schema.description, name).toBeTruthy();
    for (const [parameter, field] of Object.entries(z.toJSONSchema(schema).properties)) {
      expect(field.description, `${name}.${parameter}`).toBeTruthy();
      if (typeof field.default === 'number') expect(field.maximum - field.minimum).toBeLessThan(1e6);
    }
  }
});

test('untyped GDScript is an error', async () => {
  const scripts = { 'loose.gd': 'extends Node\n\nvar speed = 1\n' };
  const { errors } = await runDriver('catalogue', { scripts: ['loose.gd'] }, { scripts });
  expect(errors.join('\n')).toMatch(/"speed" has no static type/);
});
