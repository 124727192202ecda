import type { Look } from '../../assets-gen/look.ts';
import { memoise } from '../../assets-gen/memoise.ts';
import { gradeSprite } from '../../assets-gen/palette/grade.ts';
import { isDark } from '../../assets-gen/palette/grades.ts';
import { drawSprite } from '../../assets-gen/sprites/draw.ts';
import type { Sprite, View } from '../../assets-gen/sprites/types.ts';
import type { CastMember } from '../schema/game.ts';

/** Dark all over: a rim would turn a hollow into a grid, and give away a secret's cracks. */
const SHADOWS = ['hollow-tile', 'crack-tile'];

type Pictured = Pick<CastMember, 'art' | 'use'>;

/** Remembered, since a change of season leaves actors as they are. */
export const gradedSprite: (pictured: Pictured, look: Look, view?: View) => Sprite = memoise(
  200,
  ({ art, use }: Pictured, look: Look, view?: View) => {
    const sprite = drawSprite(art, use, view);
    return { ...sprite, sheet: gradeSprite(sprite.sheet, look, { outlined: !SHADOWS.includes(art.id) }) };
  },
  ({ art, use }, look, view) => JSON.stringify([art, use, view, look.palette, isDark(look)]),
);
