import { expect, test } from 'vitest';
import { TILE } from '../../assets-gen/look.ts';
import { placedActors } from '../../core/assemble/cast.ts';
import { Arc } from '../../core/kinds/platformer/arc.ts';
import { Course } from '../../core/kinds/platformer/course.ts';
import { keysAt, movesOf } from '../../core/kinds/platformer/moves.ts';
import { Flight, moverOf } from '../../core/kinds/platformer/physics.ts';
import { makeGame } from '../../core/make.ts';

test('skipping the free part of a jump ends where flying it does, having met nothing', () => {
  const { game } = makeGame('a ninja who can glide, 1 level with water, springs and ladders', 1);
  const [level] = game.levels;
  const actors = placedActors(game.cast, level);
  const hero = actors.find(({ role }) => role === 'hero');
  const mover = moverOf(hero.box, hero.components);
  const course = new Course(level.tiles, actors);
  const floors = level.tiles.flatMap((line, row) =>
    [...line].flatMap((_, column) => (course.canStand(column, row, hero.box) ? [[column, row]] : [])),
  );
  const strays = [];
  let skippedInAll = 0;
  for (const move of movesOf(mover).filter(({ hold }) => hold > 0)) {
    const arc = new Arc(mover, move, 1, 7.3);
    for (const [column, row] of floors) {
      const ticks = arc.freeTicks(course, column, row);
      const skipped = arc.skip(ticks, course, column, row, []);
      const flown = new Flight(mover, course, column * TILE + 7.3, (row + 1) * TILE);
      let met = false;
      for (let tick = 0; tick < ticks; tick++) {
        flown.step(keysAt(move, 1, tick, flown));
        met ||= flown.grounded || flown.wall !== 0 || course.obstacleAt(flown.x, flown.y, hero.box) !== undefined;
      }
      if (met || ['x', 'y', 'vx', 'vy'].some((part) => Math.abs(flown[part] - skipped[part]) > 1e-6))
        strays.push({ column, row, move });
      skippedInAll += ticks;
    }
  }
  expect(strays).toEqual([]);
  expect(skippedInAll).toBeGreaterThan(floors.length * 100);
});
