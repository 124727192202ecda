import type { Sprite } from '../../../assets-gen/sprites/types.ts';
import { paintTail, tailSortOf } from '../../../assets-gen/tails/tails.ts';
import { motionOf } from '../../assemble/roles.ts';
import { gradedSprite } from '../../pack/sprite.ts';
import type { Game } from '../../schema/game.ts';
import type { Art } from '../../schema/vocabulary.ts';
import { everySide } from '../grid/sprites.ts';

/** Whose young do not look like them. */
const YOUNG: Record<string, Art> = {
  duck: { id: 'duck', tint: 'yellow' },
  goose: { id: 'duck', tint: 'yellow' },
  swan: { id: 'duck', tint: 'grey' },
  chicken: { id: 'chick' },
  rooster: { id: 'chick' },
};

/** The hero's tail. Which of these pictures there are tells the view how to draw it. */
export function sprites({ cast, look }: Game): Record<string, Sprite> {
  const hero = cast.find(({ role }) => role === 'hero');
  if (!hero) return {};
  if (tailSortOf(hero.art) !== 'young') return paintTail(hero.art, gradedSprite(hero, look), look);
  const { hat: _hat, ...parent } = hero.art;
  const young = (!parent.own && !parent.outfit && YOUNG[parent.id]) || parent;
  // An object would be all eyes and feet at that size.
  if (motionOf(hero) === 'still') return everySide('hero@young', { art: young, use: 'pickup' }, look);
  return everySide('hero@young', { art: { ...young, build: 'tiny' }, use: hero.use }, look);
}
