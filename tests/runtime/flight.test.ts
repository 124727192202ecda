import { expect } from 'vitest';
import { placedActors } from '../../core/assemble/cast.ts';
import { Course } from '../../core/kinds/platformer/course.ts';
import { ALWAYS, keysAt, move } from '../../core/kinds/platformer/moves.ts';
import { Flight, moverOf } from '../../core/kinds/platformer/physics.ts';
import { arena, DASH, JUMP, withSky } from './arena.ts';
import { played, wait } from './scripted.ts';

const field = [' H                              ', '################################'];
const steps = ['    ==     #', '           #', ' H      ####', '############'];
const cliff = (foot) => [...Array(6).fill(`   ${foot}####`), ` H ${foot}####`, '########'];

/** Rows, the hero's components, the move, and an event that shows the move was really made. */
const FLIGHTS = {
  'a tapped jump': [steps, { run: { speed: 135 } }, { hold: 5 }, 'jumped'],
  'a held jump': [steps, { jump: { heightTiles: 4.5 } }, { hold: 80 }, 'jumped'],
  'an air jump': [field, { jump: { airJumps: 1 } }, { hold: 32, again: 33 }, 'air-jumped'],
  'a glide': [field, { glide: {} }, { hold: ALWAYS }, 'landed'],
  'a dash': [field, { dash: {} }, { hold: 32, dash: 22 }, 'dashed'],
  'wall jumps': [cliff(' '), { wallJump: {} }, { hold: ALWAYS, kicks: true }, 'jumped'],
  'a ladder up a cliff': [cliff('|'), {}, { hold: 32 }, 'jumped'],
  'a hop off a ladder': [
    [...Array(6).fill('   ||        '), ' H ||        ', '#############'],
    {},
    { hold: 60 },
    'jumped',
  ],
  'a swim': [
    [' H             ', '##~~~~~~~~~~###', '##~~~~~~~~~~###', '###############'],
    {},
    { hold: 32 },
    'splashed',
  ],
  'an updraft': [[...Array(5).fill('   ^^^      '), ' H ^^^      ', '############'], {}, { hold: 10 }, 'jumped'],
  'a spring': [[' H S          ', '##############'], {}, {}, 'sprung'],
};

/** Flies as the reachability search does, and notes the keys that it used. */
function fly(game, chosen) {
  const actors = placedActors(game.cast, game.levels[0]);
  const { box, components, x, y } = actors.find(({ role }) => role === 'hero');
  const course = new Course(game.levels[0].tiles, actors);
  const flight = new Flight(moverOf(box, components), course, x, y);
  const path = [];
  const keys = [];
  for (let tick = 0; tick < 150; tick++) {
    const step = keysAt(move(chosen), 1, tick, flight);
    flight.step(step);
    const spring = course.obstacleAt(flight.x, flight.y, box)?.components.spring;
    if (spring && flight.vy >= 0) flight.throw(spring.heightTiles * 16);
    path.push({ x: flight.x, y: flight.y });
    const held = (step.held ? JUMP : 0) | (step.dash ? DASH : 0);
    keys.push({ ticks: 1, x: step.steer, held, pressed: step.pressed ? JUMP : 0 });
  }
  return { path, keys };
}

for (const [name, [rows, hero, chosen, event]] of Object.entries(FLIGHTS)) {
  const game = arena(withSky(rows), { hero: { ...hero, body: { nudgePixels: 0 } } });
  const { path, keys } = fly(game, chosen);
  played(`the reachability search flies ${name} as the runtime does`, [{ game, keys: [wait(2), ...keys] }], (run) => {
    expect(run.events).toContain(event);
    for (const [tick, real] of run.trace.slice(2).entries())
      expect(Math.hypot(path[tick].x - real.x, path[tick].y - real.y), `tick ${tick}`).toBeLessThan(0.01);
  });
}
