import { assemble } from '../../core/assemble/assemble.ts';
import { byId } from '../../core/edit/lookup.ts';
import { addWave } from '../../core/kinds/shooter/timeline.ts';
import { packBundle } from '../../core/pack/bundle.ts';
import type { HeadlessPreview } from '../../core/preview/headless.ts';
import { components } from '../../core/schema/components.ts';
import type { Game } from '../../core/schema/game.ts';
import { wishOf } from '../../core/theme/cast.ts';

const WAVES = 20;
const IN_EACH = 15;

/** Under the idle bot, it has 300 enemies and at least 200 shots in view from its third second to its eighth. */
export function flightGame(): Game {
  const enemies = [wishOf('bee', 'en')];
  const { game } = assemble({ kind: 'shooter', language: 'en', levels: 1, boss: false, goal: 'exit', enemies }, 1);
  const health = { points: 999 };
  Object.assign(byId(game.cast, 'hero').components, components({ health, blaster: { everyTicks: 3, speed: 110 } }));
  Object.assign(byId(game.cast, 'enemy-1').components, components({ health, cannon: { everyTicks: 200, speed: 60 } }));
  for (const level of game.levels) {
    level.actors = level.actors.filter(({ cast }) => cast !== 'wave');
    byId(level.actors, 'sortie').components = components({ sortie: { guns: 3 } });
    for (let index = 0; index < WAVES; index++) {
      const manner = index % 2 === 0 ? 'gunship' : 'marcher';
      addWave(level, { count: IN_EACH, formation: 'ranks', manner, lane: (2 * index + 1) / WAVES - 1, gunners: 8 });
    }
  }
  return game;
}

/** The time of a tick between those two seconds, once for each run. */
export async function flightMilliseconds(preview: HeadlessPreview, runs: number): Promise<number[]> {
  await preview.call('load', { bundle: packBundle(flightGame(), 'bench'), save: null, keepPlace: false });
  const times: number[] = [];
  while (times.length < runs) {
    const before = await preview.call('watch', { level: 0, seconds: 3, bot: 'idle' });
    const after = await preview.call('watch', { level: 0, seconds: 8, bot: 'idle' });
    times.push((after.milliseconds - before.milliseconds) / (after.ticks - before.ticks));
  }
  return times;
}
