import { composeMusic } from '../../assets-gen/sound/compose.ts';
import { renderMusic } from '../../assets-gen/sound/render-music.ts';
import { fixture } from '../../core/assemble/cast.ts';
import { guidesFor } from '../../core/kinds/index.ts';
import { makeGame } from '../../core/make.ts';
import { packBundle } from '../../core/pack/bundle.ts';
import { components } from '../../core/schema/components.ts';
import type { Game } from '../../core/schema/game.ts';

/** All of packing but the bot's guide, with every sprite in a colour that has not been drawn before. */
export function picturesMilliseconds(game: Game): number {
  const cast = game.cast.map((member) =>
    member.role === 'fixture' ? member : { ...member, art: { ...member.art, tint: 'purple' as const } },
  );
  guidesFor({ ...game, cast, levels: game.levels.slice(0, 1) });
  const started = performance.now();
  packBundle({ ...game, cast }, 'bench');
  return performance.now() - started;
}

export function musicMilliseconds({ look, seed }: Game): number {
  const started = performance.now();
  renderMusic(composeMusic({ place: look.place, seed, mood: 'main' }), 32_000);
  return performance.now() - started;
}

/** A real level, with a swarm that closes in on a hero who can outlast it. */
export function crowdGame(count: number): Game {
  const { game } = makeGame('a cat in a meadow with bees, 1 level');
  const nest = fixture('nest', 16, 16, { swarm: { member: 'enemy-1', count, rangeTiles: 14 } }, 'signpost');
  for (const { role, components: parts } of game.cast) {
    if (role === 'hero') Object.assign(parts, components({ health: { points: 999, graceTicks: 300 } }));
  }
  for (const { actors } of game.levels) {
    const { x = 0, y = 0 } = actors.find(({ cast }) => cast === 'hero') ?? {};
    actors.push({ id: 'nest', cast: 'nest', x: x + 128, y });
  }
  return { ...game, cast: [...game.cast, nest] };
}
