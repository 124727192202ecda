import { Hono } from 'hono';
import { z } from 'zod';
import { MAX_SENTENCE_LENGTH } from '../../schema/vocabulary.ts';
import { checked } from '../http.ts';
import type { ApiEnv } from '../services.ts';

const Shelf = z.object({
  search: z.string().max(MAX_SENTENCE_LENGTH).optional(),
  limit: z.string().transform(Number).pipe(z.int().min(1)).optional(),
});
const Save = z.strictObject({ save: z.string() });

/** The save browser, and the progress that it reopens games with. */
export const shelfRoutes = new Hono<ApiEnv>()
  .get('/games', checked('query', Shelf), (context) => {
    const { search, limit } = context.req.valid('query');
    return context.json({ games: context.var.services.studio.library.games.cards(search, limit) });
  })
  .put('/games/:id/save', checked('json', Save), (context) => {
    context.var.services.studio.library.keepPlaySave(context.req.param('id'), context.req.valid('json').save);
    return context.body(null, 204);
  });
