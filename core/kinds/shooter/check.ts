import { placedActors } from '../../assemble/cast.ts';
import type { Game, Level } from '../../schema/game.ts';
import type { Problem } from '../kind.ts';
import { worthOfWaves } from './finish.ts';

export function check(game: Game, level: Level): Problem[] {
  const placed = placedActors(game.cast, level);
  const sortie = placed.find(({ components }) => components.sortie)?.components;
  const exit = placed.find(({ components }) => components.exit)?.components.exit;
  if (!sortie?.chain || !sortie.heroShots) {
    return [{ code: 'no-sortie', hint: 'Place an actor with `sortie`, `chain` and `heroShots`, to run the stage.' }];
  }
  if (!exit) return [{ code: 'no-exit', hint: 'Place a way out.' }];
  const offered = {
    'boss-defeated': placed.filter(({ components }) => components.flagship).length,
    survived: Number(Boolean(sortie.sortie?.surviveSeconds)),
    collected: worthOfWaves(game, level, 'collected'),
    'enemy-defeated': worthOfWaves(game, level, 'enemy-defeated'),
    score: worthOfWaves(game, level, 'score'),
  }[exit.needs];
  if (offered >= exit.count) return [];
  return [
    { code: 'quota-too-high', hint: `The exit needs ${exit.count}, and the stage is sure to offer only ${offered}.` },
  ];
}
