import { z } from 'zod';
import { BREAKOUT_WIRE } from '../kinds/breakout/wire.ts';
import { BUBBLE_WIRE } from '../kinds/bubble/wire.ts';
import { CATCH_WIRE } from '../kinds/catch/wire.ts';
import { FARM_WIRE } from '../kinds/farm/wire.ts';
import { MAZE_WIRE } from '../kinds/maze/wire.ts';
import { PLATFORMER_WIRE } from '../kinds/platformer/wire.ts';
import { RACER_WIRE } from '../kinds/racer/wire.ts';
import { RUNNER_WIRE } from '../kinds/runner/wire.ts';
import { SHOOTER_WIRE } from '../kinds/shooter/wire.ts';
import { SNAKE_WIRE } from '../kinds/snake/wire.ts';
import { SURVIVOR_WIRE } from '../kinds/survivor/wire.ts';
import { TOPDOWN_WIRE } from '../kinds/topdown/wire.ts';
import { TOWER_DEFENSE_WIRE } from '../kinds/tower-defense/wire.ts';
import { Brief, type KindName } from '../schema/brief.ts';
import type { Part } from '../understand/sense.ts';

/** What a kind tells the model about its Brief, beyond what the Brief's zod says. */
export interface KindWire {
  /** The fields that hold the cast, in the order that the model fills them. */
  cast: Record<string, Part>;
  /** A few words on each field or choice that its name does not explain. */
  hints: Record<string, string>;
  /** Fields that the model is not asked for. */
  unasked: readonly string[];
  /** What every game of the kind has, so that asking for it is no unmet wish. */
  given?: string;
  /** The picture that the kind uses in place of another. */
  pictures?: Record<string, string>;
  /** Whether a picture can never have a part, whatever a reply says. */
  forbids?(part: Part, picture: string): boolean;
  example: { text: string; reply: object };
}

/** A field of a Brief, by the way that the model fills it. */
export type Field = { name: string } & (
  | { holds: 'cast'; part: Part; isList: boolean }
  | { holds: 'value'; values: z.ZodType }
  | { holds: 'flags'; values: z.ZodEnum }
  | { holds: 'text' }
);

export const KIND_WIRES: Record<KindName, KindWire> = {
  platformer: PLATFORMER_WIRE,
  farm: FARM_WIRE,
  shooter: SHOOTER_WIRE,
  topdown: TOPDOWN_WIRE,
  survivor: SURVIVOR_WIRE,
  'tower-defense': TOWER_DEFENSE_WIRE,
  bubble: BUBBLE_WIRE,
  runner: RUNNER_WIRE,
  catch: CATCH_WIRE,
  maze: MAZE_WIRE,
  snake: SNAKE_WIRE,
  racer: RACER_WIRE,
  breakout: BREAKOUT_WIRE,
};

/** The phrasebook knows the language, and refusals have a list of their own. */
const NEVER_ASKED = ['kind', 'language', 'without'];

/** The cast, then the Brief's other fields in its order. */
export function fieldsOf(kind: KindName): Field[] {
  const { cast, unasked } = KIND_WIRES[kind];
  const shape: Record<string, z.ZodType> =
    Brief.options.find((option) => option.shape.kind.value === kind)?.shape ?? {};
  const names = new Set([...Object.keys(cast), ...Object.keys(shape)]);
  return [...names]
    .filter((name) => !NEVER_ASKED.includes(name) && !unasked.includes(name))
    .map((name): Field => {
      const values = (shape[name] as z.ZodOptional<z.ZodType>).unwrap();
      const part = cast[name];
      if (part) return { name, holds: 'cast', part, isList: values instanceof z.ZodArray };
      if (values instanceof z.ZodRecord) return { name, holds: 'flags', values: values.keyType as z.ZodEnum };
      return values instanceof z.ZodString ? { name, holds: 'text' } : { name, holds: 'value', values };
    });
}
