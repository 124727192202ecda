import { TILE } from '../assets-gen/look.ts';
import { findThing } from '../assets-gen/sprites/catalogue.ts';
import { placedActors } from './assemble/cast.ts';
import { KINDS } from './kinds/index.ts';
import type { Diagnostic } from './kinds/kind.ts';
import { castUsedBy } from './schema/components.ts';
import { type Game, type Level, SOLID_TILES } from './schema/game.ts';

/** Finds what the schema cannot: broken references, and levels that cannot be finished. */
export function validate(game: Game): Diagnostic[] {
  const problems = checkLists(game);
  if (!game.rules.some((rule) => rule.action === 'win-level')) {
    problems.push({ code: 'no-way-to-win', path: 'rules', hint: 'Add a rule that wins the level.' });
  }
  for (const level of game.levels) {
    const path = `levels.${level.id}`;
    const broken = checkLevel(game, level);
    // A kind's own check may rely on the level being well formed.
    if (broken.length > 0) problems.push(...broken);
    else problems.push(...KINDS[game.kind].check(game, level).map((problem) => ({ ...problem, path })));
  }
  return problems;
}

/** Only what stops a game from being shown at all. It searches no level, so it is quick on any input. */
export function brokenParts(game: Game): Diagnostic[] {
  const problems = [...checkLists(game), ...game.levels.flatMap((level) => checkLevel(game, level))];
  return problems.filter(({ code }) => code !== 'inside-wall' && code !== 'outside-level');
}

function checkLists(game: Game): Diagnostic[] {
  return [...repeatedIds(game.cast, 'cast'), ...repeatedIds(game.levels, 'levels'), ...checkPictures(game)];
}

function checkLevel(game: Game, level: Level): Diagnostic[] {
  const path = `levels.${level.id}`;
  return [...checkTiles(level, path), ...checkActors(game, level, path)];
}

function repeatedIds(items: readonly { id: string }[], path: string): Diagnostic[] {
  return [...Map.groupBy(items, (item) => item.id)]
    .filter(([, same]) => same.length > 1)
    .map(([id]) => ({ code: 'repeated-id', path: `${path}.${id}`, hint: 'Give each one an id of its own.' }));
}

function checkPictures(game: Game): Diagnostic[] {
  return game.cast.flatMap(({ id, art }) =>
    [art.id, art.outfit]
      .filter((picture) => picture !== undefined && !findThing(picture))
      .map((picture) => ({
        code: 'unknown-picture',
        path: `cast.${id}.art`,
        hint: `There is no picture "${picture}".`,
      })),
  );
}

function checkTiles({ tiles }: Level, path: string): Diagnostic[] {
  if (tiles.every((row) => row.length === tiles[0]?.length)) return [];
  return [{ code: 'ragged-tiles', path: `${path}.tiles`, hint: 'Make every row the same length.' }];
}

function checkActors(game: Game, level: Level, path: string): Diagnostic[] {
  const problems = repeatedIds(level.actors, `${path}.actors`);
  const placed = placedActors(game.cast, level);
  const known = new Set(game.cast.map((member) => member.id));
  const report = (code: string, id: string, hint: string): void => {
    problems.push({ code, path: `${path}.actors.${id}`, hint });
  };
  for (const { id, cast } of level.actors) {
    if (!known.has(cast)) report('unknown-cast', id, `Nobody in the cast is "${cast}".`);
  }
  for (const { id, x, y, components } of placed) {
    const missing = castUsedBy(components).find((cast) => !known.has(cast));
    if (missing) report('unknown-cast', id, `Nobody in the cast is "${missing}".`);
    // An area, such as a flood, may well lie in the ground or beyond the edge, and a door lies in a wall.
    if (components.surge || components.darkness || components.door) continue;
    const tile = level.tiles[Math.floor((y - 1) / TILE)]?.[Math.floor(x / TILE)];
    if (tile === undefined) report('outside-level', id, 'Move it inside the level.');
    else if (SOLID_TILES.includes(tile)) report('inside-wall', id, 'Move it out of the ground, or clear that tile.');
  }
  if (placed.filter((actor) => actor.role === 'hero').length !== 1) {
    problems.push({ code: 'hero-count', path: `${path}.actors`, hint: 'Place the hero exactly once.' });
  }
  return problems;
}
