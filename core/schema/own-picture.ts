import { z } from 'zod';
import { CLEAR, COLOUR_MARKS } from '../../assets-gen/sprites/own/marks.ts';
import { ACTIONS, MOTIONS } from '../../assets-gen/sprites/types.ts';

export { CLEAR, COLOUR_MARKS };

export const MAX_PICTURE_SIDE = 64;
export const MAX_FRAMES = 24;
export const MAX_COLOURS: number = COLOUR_MARKS.length;

const Rows = z
  .array(z.string().min(1).max(MAX_PICTURE_SIDE))
  .min(1)
  .max(MAX_PICTURE_SIDE)
  .refine((rows) => rows.every((row) => row.length === rows[0]?.length), 'Make every row the same length.')
  .refine((rows) => rows.some((row) => row !== CLEAR.repeat(row.length)), 'A frame cannot be empty.');

/** A maker's picture, reduced to a few pixels and facing right. It holds nothing else of the file that it came from. */
export const OwnPicture = z
  .strictObject({
    motion: z.enum(MOTIONS),
    /** Shown exactly as drawn, with no outline or edge shading added. */
    bare: z.boolean().optional(),
    colours: z
      .array(z.string().regex(/^#[0-9a-f]{6}$/))
      .min(1)
      .max(MAX_COLOURS),
    frames: z
      .array(z.strictObject({ action: z.enum(ACTIONS), rows: Rows }))
      .min(1)
      .max(MAX_FRAMES),
    /** The only frame again, larger, for a boss or a giant. */
    detail: Rows.optional(),
  })
  .refine(
    ({ frames }) => new Set(frames.map(({ rows }) => `${rows[0]?.length}×${rows.length}`)).size <= 1,
    'Make every frame the same size.',
  )
  .refine(({ colours, frames, detail = [] }) => {
    const known = new RegExp(`^[${CLEAR}${COLOUR_MARKS.slice(0, colours.length)}]*$`);
    return [...frames.flatMap(({ rows }) => rows), ...detail].every((row) => known.test(row));
  }, 'A pixel has a colour that is not listed.');
export type OwnPicture = z.infer<typeof OwnPicture>;
