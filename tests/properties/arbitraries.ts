/** Arbitrary values of Playseed's own schemas, so that a new field or Edit is drawn without being listed here. */
import * as fc from 'fast-check';
import { z } from 'zod';
import { THINGS } from '../../assets-gen/sprites/catalogue.ts';
import { assemble } from '../../core/assemble/assemble.ts';
import { Brief } from '../../core/schema/brief.ts';
import { Edit } from '../../core/schema/edit.ts';
import { IS_SWEEP } from '../sweep.ts';

/** Seeded, so a run is the same everywhere. A sweep draws twenty times as many. */
export const runs = (count) => ({
  seed: Number(process.env.PLAYSEED_PROPERTY_SEED ?? 1),
  numRuns: IS_SWEEP ? count * 20 : count,
  // Each step of shrinking would make a whole game.
  endOnFailure: true,
});

const pictures = fc.constantFrom(...THINGS.filter(({ category }) => category !== 'fixture').map(({ id }) => id));
const NAMED = {
  id: pictures,
  outfit: fc.constant(undefined),
  own: fc.constant(undefined),
  without: fc.array(pictures),
};

/** `named` gives the values of fields that must refer to something. */
function arbitraryOf(node, named) {
  const choices = node.anyOf ?? node.oneOf;
  if (choices) return fc.oneof(...choices.map((choice) => arbitraryOf(choice, named)));
  if ('const' in node || node.enum) return fc.constantFrom(...(node.enum ?? [node.const]));
  if (Array.isArray(node.type)) return fc.oneof(...node.type.map((type) => arbitraryOf({ ...node, type }, named)));
  const [min, max] = [node.minimum ?? node.exclusiveMinimum ?? -1000, Math.min(node.maximum ?? 1000, 100_000)];
  const near = Math.min(max, Math.max(min, 0) + 30);
  switch (node.type) {
    case 'object': {
      const keys = node.propertyNames?.enum?.map((key) => [key, node.additionalProperties]);
      const fields = (keys ?? Object.entries(node.properties ?? {})).map(([key, field]) => [
        key,
        named[key] ?? arbitraryOf(field, named),
      ]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: node.required ?? [] });
    }
    case 'array':
      if (node.prefixItems) return fc.tuple(...node.prefixItems.map((item) => arbitraryOf(item, named)));
      return fc.array(arbitraryOf(node.items, named), { minLength: node.minItems, maxLength: node.maxItems });
    case 'integer':
      return fc.oneof(fc.integer({ min, max }), fc.integer({ min, max: near }));
    case 'number':
      return fc.oneof(
        fc.integer({ min, max }),
        fc.integer({ min: 0, max: near * 10 }).map((tenths) => tenths / 10),
      );
    case 'string':
      return fc.string({
        unit: fc.oneof(fc.string({ unit: 'grapheme', maxLength: 1, minLength: 1 }), fc.constantFrom(...'aZ <%{$')),
      });
    case 'boolean':
      return fc.boolean();
    default:
      return fc.constant(null);
  }
}

function valuesOf(schema, named = {}) {
  return arbitraryOf(z.toJSONSchema(schema, { io: 'input' }), { ...NAMED, ...named })
    .map((value) => schema.safeParse(JSON.parse(JSON.stringify(value))).data)
    .filter(Boolean);
}

export const briefsOf = (kind) => valuesOf(Brief.options.find(({ shape }) => shape.kind.value === kind));

/** Any Edit that the schema allows, about things that this game has. Many make no sense, and must be refused. */
export function editsOf({ cast, levels }) {
  const components = cast.flatMap((member) => Object.entries(member.components));
  const options = Edit.options.filter(({ shape }) => shape?.op.value !== 'picture');
  return valuesOf(z.union(options), {
    cast: fc.constantFrom(...cast.map(({ id }) => id)),
    level: fc.constantFrom(...levels.map(({ id }) => id)),
    actor: fc.constantFrom(...levels[0].actors.map(({ id }) => id)),
    as: fc.constant('odd-one'),
    component: fc.constantFrom(...components.map(([name]) => name)),
    parameter: fc.constantFrom(...components.flatMap(([, parameters]) => Object.keys(parameters))),
  });
}

export const smallGameOf = (kind, seed = 1) => assemble({ kind, language: 'en', levels: 2 }, seed);
