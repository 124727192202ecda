import type { z } from 'zod';

/** A small stored value. One that is missing, unreadable or of another shape counts as unset. */
export function readStored<Value>(schema: z.ZodType<Value>, json: () => string | undefined): Value | undefined {
  try {
    return schema.parse(JSON.parse(json() ?? ''));
  } catch {
    return undefined;
  }
}
