import { FIXTURES } from './fixtures/index.ts';
import { BEASTS } from './rigs/beasts/index.ts';
import { ACTOR_ZOOM, BIPEDS } from './rigs/biped/index.ts';
import { MONSTERS } from './rigs/monsters/index.ts';
import { TABLE_THINGS } from './tables/index.ts';
import type { Thing } from './types.ts';

const RIGGED: readonly Thing[] = [
  ...BIPEDS.map((biped) => ({ ...biped, cell: 1 / ACTOR_ZOOM })),
  ...BEASTS,
  ...MONSTERS,
  ...FIXTURES,
];

function inherit(rigged: Thing, listed: Thing | undefined): Thing {
  if (!listed) return rigged;
  const merge = (
    [first, ...others]: readonly [string, ...string[]],
    more: readonly string[],
  ): [string, ...string[]] => [first, ...new Set([...others, ...more].filter((name) => name !== first))];
  return {
    ...rigged,
    emoji: rigged.emoji ?? listed.emoji,
    names: { en: merge(rigged.names.en, listed.names.en), vi: merge(rigged.names.vi, listed.names.vi) },
  };
}

const byId = new Map(TABLE_THINGS.map((thing) => [thing.id, thing]));
for (const thing of RIGGED) byId.set(thing.id, inherit(thing, byId.get(thing.id)));

/** Everything that has a picture. A rig replaces the table row with its id, and inherits its emoji and names. */
export const THINGS: readonly Thing[] = [...byId.values()];

export function findThing(id: string): Thing | undefined {
  return byId.get(id);
}
