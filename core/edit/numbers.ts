import { z } from 'zod';
import { COMPONENTS, type ComponentName, paceOf } from '../schema/components.ts';
import type { CastMember } from '../schema/game.ts';

/** Where a number is kept, as `scale` and `assign` name it. */
export interface Parameter {
  component: ComponentName;
  parameter: string;
}

/** The number behind a summary's `speed`. What stays in its place has none. */
export function speedOf({ components }: CastMember): Parameter | undefined {
  const pace = paceOf(components);
  return pace && { component: pace.component, parameter: 'speed' };
}

/** The number behind a summary's `health`. */
export function healthOf({ components }: CastMember): Parameter | undefined {
  return components.health && { component: 'health', parameter: 'points' };
}

export function valueIn({ components }: Pick<CastMember, 'components'>, { component, parameter }: Parameter): unknown {
  return Reflect.get(components[component] ?? {}, parameter);
}

/** What the catalogue says of a parameter: its type, limits, choices and default. */
export function declared({ component, parameter }: Parameter): z.core.JSONSchema.JSONSchema {
  const schema = z.toJSONSchema(COMPONENTS[component]).properties?.[parameter];
  return typeof schema === 'object' ? schema : {};
}

/** A number as a parameter would hold it, and the nearest to that within its limits. */
export function limit(number: Parameter, value: number): { wanted: number; allowed: number } {
  const range = declared(number);
  const wanted = Number(value.toFixed(range.type === 'integer' ? 0 : 2));
  return { wanted, allowed: Math.min(Math.max(wanted, range.minimum ?? wanted), range.maximum ?? wanted) };
}
