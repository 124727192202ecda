import type { Look } from '../../../assets-gen/look.ts';
import { hasView } from '../../../assets-gen/sprites/draw.ts';
import type { Sprite } from '../../../assets-gen/sprites/types.ts';
import { gradedSprite } from '../../pack/sprite.ts';
import type { CastMember } from '../../schema/game.ts';

/** A picture by name, with its front and back if it has them. */
export function everySide(id: string, pictured: Pick<CastMember, 'art' | 'use'>, look: Look): Record<string, Sprite> {
  const views = (['front', 'back'] as const).filter((view) => hasView(pictured.art, pictured.use, view));
  return Object.fromEntries([
    [id, gradedSprite(pictured, look)],
    ...views.map((view) => [`${id}/${view}`, gradedSprite(pictured, look, view)]),
  ]);
}
