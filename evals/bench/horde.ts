import { assemble } from '../../core/assemble/assemble.ts';
import { packBundle } from '../../core/pack/bundle.ts';
import type { HeadlessPreview } from '../../core/preview/headless.ts';
import { components } from '../../core/schema/components.ts';
import type { Game } from '../../core/schema/game.ts';

export const HORDE = { enemies: 300, shots: 200 };
/** The shots have built up by the first of these. */
const SECONDS = { from: 5, to: 12 };
const SPARE_ENEMIES = 20;
const GOLDEN_ANGLE = 2.4;

/** A real field, in which a horde that can outlast it closes in through a stream of piercing shots. */
function hordeGame(): Game {
  const [hero, zombie] = ['wizard', 'zombie'].map((id) => ({ art: { id }, name: id }));
  const brief = { language: 'en', hero, enemies: zombie && [zombie], boss: false } as const;
  const { game } = assemble({ kind: 'survivor', ...brief }, 1);
  const health = { points: 999, graceTicks: 300 };
  const changes = {
    hero: components({ health, autoGun: { startingRank: 5, everyTicks: 4, speed: 32, pierce: 12 } }),
    enemy: components({ health, pursue: { speed: 8 } }),
  };
  for (const { role, components: parts } of game.cast) {
    if (role === 'hero' || role === 'enemy') Object.assign(parts, changes[role]);
  }
  for (const level of game.levels) {
    const { x = 0, y = 0 } = level.actors.find(({ cast }) => cast === 'hero') ?? {};
    const horde = Array.from({ length: HORDE.enemies + SPARE_ENEMIES }, (_, index) => {
      const [angle, distance] = [index * GOLDEN_ANGLE, 110 + index * 0.4];
      const place = { x: Math.round(x + Math.cos(angle) * distance), y: Math.round(y + Math.sin(angle) * distance) };
      return { id: `zombie-${index}`, cast: 'enemy-1', ...place };
    });
    level.actors = [...level.actors.filter(({ cast }) => cast !== 'nest' && cast !== 'enemy-1'), ...horde];
  }
  return game;
}

/** The time of a tick between two moments at which the field holds at least `HORDE`, once for each run. */
export async function hordeMilliseconds(preview: HeadlessPreview, runs: number): Promise<number[]> {
  await preview.call('load', { bundle: packBundle(hordeGame(), 'bench'), save: null, keepPlace: false });
  const watch = async (seconds: number): Promise<{ milliseconds: number; ticks: number }> => {
    const run = await preview.call('watch', { level: 0, seconds, bot: 'idle' });
    const { counts } = await preview.call('state', {});
    const enemies = HORDE.enemies + SPARE_ENEMIES - (counts['enemy-defeated'] ?? 0);
    if (counts.levelled) throw new Error('Play stood still for a level-up');
    if (enemies < HORDE.enemies || run.crowd - enemies < HORDE.shots) {
      throw new Error(`After ${seconds} s there were only ${enemies} enemies and ${run.crowd - enemies} shots`);
    }
    return run;
  };
  const times: number[] = [];
  while (times.length < runs) {
    const [before, after] = [await watch(SECONDS.from), await watch(SECONDS.to)];
    times.push((after.milliseconds - before.milliseconds) / (after.ticks - before.ticks));
  }
  return times;
}
