import { placedActors } from '../../assemble/cast.ts';
import type { Game, Level } from '../../schema/game.ts';
import type { Problem } from '../kind.ts';
import { worthTo } from './finish.ts';

export function check(game: Game, level: Level): Problem[] {
  const placed = placedActors(game.cast, level).map(({ components }) => components);
  const exit = placed.find((parts) => parts.exit)?.exit;
  if (!placed.some((parts) => parts.downpour && parts.falling && parts.forecast && parts.chain)) {
    return [
      {
        code: 'no-downpour',
        hint: 'Place an actor with `downpour`, `falling`, `forecast` and `chain`, to run the level.',
      },
    ];
  }
  if (!placed.some((parts) => parts.catcher && parts.run)) {
    return [{ code: 'cannot-catch', hint: 'Give the hero `run` and `catcher`.' }];
  }
  if (!exit) return [{ code: 'no-exit', hint: 'Place a way out.' }];
  const offered = worthTo(game, level, exit.needs);
  if (offered >= exit.count) return [];
  return [{ code: 'quota-too-high', hint: `The exit needs ${exit.count}, and only ${offered} falls.` }];
}
