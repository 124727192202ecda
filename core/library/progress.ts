import { z } from 'zod';
import { readStored } from '../read-stored.ts';
import { STARS_A_LEVEL } from '../schema/shelf.ts';

/** The part of `godot-bundle/shell/progress.gd`'s save that is shown outside the game. */
const Save = z.object({
  format: z.literal(1),
  best: z.int().min(0).catch(0),
  level: z.int().min(-1).catch(-1),
  stars: z.array(z.int().min(0).max(STARS_A_LEVEL).catch(0)).catch([]),
  snapshot: z.string().catch(''),
});

/** The types of a Godot Variant. */
const [INTEGER, STRING] = [2, 4];

export interface Progress {
  /** The level to carry on from, counted from 1. Null once the game has been won. */
  level: number | null;
  /** The most earned in each level. */
  stars: number[];
  best: number;
  /** In a game with a calendar, counted from 1. */
  day?: number;
  /** In a game with a ledger. */
  coins?: number;
}

/** Null for a save that the runtime could not read either. */
export function readProgress(save: string): Progress | null {
  const saved = readStored(Save, () => save);
  if (!saved) return null;
  const snapshot = Buffer.from(saved.snapshot, 'base64');
  const [day, coins] = [integerIn(snapshot, 'calendar', 'day'), integerIn(snapshot, 'ledger', 'coins')];
  return {
    level: saved.level < 0 ? null : saved.level + 1,
    stars: saved.stars,
    best: saved.best,
    ...(day !== undefined && { day: day + 1 }),
    ...(coins !== undefined && { coins }),
  };
}

/** A snapshot is a Godot Variant, in which a component's name comes before its state, and a key just before its value. */
function integerIn(snapshot: Buffer, component: string, field: string): number | undefined {
  const start = snapshot.indexOf(encodedKey(component));
  if (start < 0) return undefined;
  const key = encodedKey(field);
  const found = snapshot.indexOf(key, start);
  const value = snapshot.subarray(found + key.length);
  return found >= 0 && value.length >= 8 && value.readUInt32LE() === INTEGER ? value.readInt32LE(4) : undefined;
}

/** Its type, its length, and its letters padded to a multiple of four. */
function encodedKey(name: string): Buffer {
  const bytes = Buffer.alloc(8 + Math.ceil(name.length / 4) * 4);
  bytes.writeUInt32LE(STRING);
  bytes.writeUInt32LE(name.length, 4);
  bytes.write(name, 8);
  return bytes;
}
