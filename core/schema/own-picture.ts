import { z } from 'zod';

export const OwnPicture = z.strictObject({});
export type OwnPicture = z.infer<typeof OwnPicture>;
