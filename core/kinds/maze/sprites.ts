import type { Sprite } from '../../../assets-gen/sprites/types.ts';
import type { Temperament } from '../../schema/catalogue/maze.ts';
import type { Game } from '../../schema/game.ts';
import type { Art } from '../../schema/vocabulary.ts';
import { everySide } from '../grid/sprites.ts';

/** As their badges are. Blue is kept for fright. */
const COLOURS: Record<Temperament, Art['tint']> = {
  hunter: 'red',
  ambusher: 'pink',
  wanderer: 'purple',
  shy: 'orange',
};

/** Each chaser frightened, and in the colour of each temperament that was dealt to one of its sort. */
export function sprites({ cast, levels, look }: Game): Record<string, Sprite> {
  const actors = levels.flatMap((level) => level.actors);
  const found = cast
    .filter(({ components }) => components.chaser)
    .flatMap(({ id, art, use }) => {
      const dealt = actors.flatMap((actor) => (actor.cast === id && actor.components?.temper?.temperament) || []);
      // A colour that the maker chose stays.
      const tinted = art.tint || art.own ? [] : [...new Set(dealt)];
      return [
        everySide(`${id}@afraid`, { art: { ...art, tint: 'blue' }, use }, look),
        ...tinted.map((each) => everySide(`${id}@${each}`, { art: { ...art, tint: COLOURS[each] }, use }, look)),
      ];
    });
  return Object.assign({}, ...found);
}
