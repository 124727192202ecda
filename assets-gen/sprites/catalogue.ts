import { FIXTURES } from './fixtures/index.ts';
import { BEASTS } from './rigs/beasts/index.ts';
import { ACTOR_ZOOM, BIPEDS } from './rigs/biped/index.ts';
import { MONSTERS } from './rigs/monsters/index.ts';
import { TABLE_THINGS } from './tables/index.ts';
import { OTHER_EMOJI } from './tables/other-emoji.ts';
import type { Names, Thing } from './types.ts';

const RIGGED: readonly Thing[] = [
  ...BIPEDS.map((biped) => ({ ...biped, cell: 1 / ACTOR_ZOOM })),
  ...BEASTS,
  ...MONSTERS,
  ...FIXTURES,
];

function withNames(thing: Thing, english: readonly string[], vietnamese: readonly string[]): Thing {
  const merge = ([usual, ...others]: Names['en'], more: readonly string[]): Names['en'] => [
    usual,
    ...new Set([...others, ...more].filter((name) => name !== usual)),
  ];
  return { ...thing, names: { en: merge(thing.names.en, english), vi: merge(thing.names.vi, vietnamese) } };
}

function inherit(rigged: Thing, listed: Thing | undefined): Thing {
  if (!listed) return rigged;
  return { ...withNames(rigged, listed.names.en, listed.names.vi), emoji: rigged.emoji ?? listed.emoji };
}

const byId = new Map(TABLE_THINGS.map((thing) => [thing.id, thing]));
for (const thing of RIGGED) byId.set(thing.id, inherit(thing, byId.get(thing.id)));
for (const [id, emoji] of Object.entries(OTHER_EMOJI)) {
  const thing = byId.get(id);
  if (thing) byId.set(id, withNames(thing, emoji.split(' '), emoji.split(' ')));
}

/** Everything that has a picture. A rig replaces the table row with its id, and inherits its emoji and names. */
export const THINGS: readonly Thing[] = [...byId.values()];

export function findThing(id: string): Thing | undefined {
  return byId.get(id);
}
