import { TILE } from '../../assets-gen/look.ts';
import { assemble } from '../../core/assemble/assemble.ts';
import type { Brief } from '../../core/schema/brief.ts';
import type { Game } from '../../core/schema/game.ts';

const WIDTH = 70;
export const GROUND = 22;
const ROWS = 26;

export const wish = (id: string, count?: number) => ({ art: { id }, name: id, ...(count && { count }) });

export const put = (cast: string, column: number) => ({
  id: `${cast}-${column}`,
  cast,
  x: (column + 0.5) * TILE,
  y: GROUND * TILE,
});

/** A real game's cast on one flat level, so that these tests hold however levels come to be laid out. */
export function flatGame(asked: Partial<Brief> = {}): Game {
  const named = { hero: wish('fox'), enemies: [wish('crab')], pickups: [wish('cookie')], hazards: [wish('cactus')] };
  const { game } = assemble({ kind: 'platformer', language: 'en', place: 'meadow', levels: 1, ...named, ...asked }, 1);
  const tiles = Array.from({ length: ROWS }, (_, row) => (row < GROUND ? '.' : '#').repeat(WIDTH));
  const actors = [put('hero', 3), put('pickup-1', 8), put('pickup-1', 10), put('pickup-1', 12), put('exit', 66)];
  return { ...game, levels: game.levels.map((level) => ({ ...level, tiles, actors, hints: [] })) };
}

function onlyLevel(game: Game) {
  const [level] = game.levels;
  if (!level) throw new Error('No level');
  return level;
}

export function fill(game: Game, tile: string, [left, right]: [number, number], top = 0): Game {
  const paint = (line: string, row: number) =>
    row < top ? line : line.slice(0, left) + tile.repeat(right - left) + line.slice(right);
  const levels = game.levels.map((level) => ({ ...level, tiles: level.tiles.map(paint) }));
  return { ...game, levels };
}

export function adding(game: Game, actors: Game['levels'][number]['actors']): Game {
  const level = onlyLevel(game);
  const kept = level.actors.filter((actor) => !actors.some(({ id }) => id === actor.id));
  return { ...game, levels: [{ ...level, actors: [...kept, ...actors] }] };
}

export const withPit = (game: Game) => fill(game, '.', [20, 45]);

export const withHazardField = (game: Game) =>
  adding(
    game,
    Array.from({ length: 40 }, (_, index) => put('hazard-1', 18 + index)),
  );

export const withQuota = (game: Game, count: number) =>
  adding(game, [{ ...put('exit', 66), components: { exit: { needs: 'collected', count } } }]);

export function changed(game: Game, change: (copy: Game) => unknown): Game {
  const copy = structuredClone(game);
  change(copy);
  return copy;
}

export const memberOf = (game: Game, id: string) => game.cast.find((member) => member.id === id);

/** Far too hard for its difficulty: one heart, and a lot of fast enemies. */
export function harsh(game: Game): Game {
  const crowded = adding(
    game,
    [18, 24, 30, 36, 42, 48, 54, 60].map((column) => put('enemy-1', column)),
  );
  return changed({ ...crowded, difficulty: 1 }, (copy) => {
    memberOf(copy, 'hero').components.health.points = 1;
    memberOf(copy, 'enemy-1').components.patrol.speed = 90;
  });
}

/** A deadly enemy fills the start, so the expert loses at once. */
export function ambushed(): Game {
  const components = { harm: { damage: 99 } };
  const giant = { ...put('enemy-1', 4), box: { width: 200, height: 300 }, components };
  return adding({ ...flatGame(), lives: 1 }, [giant, put('enemy-1', 50)]);
}
