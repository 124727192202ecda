import type { Sprite } from '../../../assets-gen/sprites/types.ts';
import { gradedSprite } from '../../pack/sprite.ts';
import type { Game } from '../../schema/game.ts';
import { isOnWater } from './nature.ts';

const LIVERIES = ['red', 'blue', 'green', 'violet', 'champion'];

/** The picture of what is lent to those who cannot race by themselves. */
export function craftOf(game: Game, livery: string): string {
  return `${livery}-${isOnWater(game) ? 'dinghy' : 'kart'}`;
}

export function sprites(game: Game): Record<string, Sprite> {
  return Object.fromEntries(
    LIVERIES.map((livery) => [
      `${livery}-craft`,
      gradedSprite({ art: { id: craftOf(game, livery) }, use: 'prop' }, game.look),
    ]),
  );
}
