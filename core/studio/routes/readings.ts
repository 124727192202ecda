import { Hono } from 'hono';
import { playable } from '../playable.ts';
import type { ApiEnv } from '../services.ts';

/** The model's reading of a sentence, which follows the phrasebook's game. */
export const readingRoutes = new Hono<ApiEnv>()
  .post('/model/warm', (context) => {
    context.var.services.studio.rereader.warm();
    return context.body(null, 202);
  })
  .post('/games/:id/reading', async (context) =>
    context.json(await context.var.services.studio.rereader.propose(context.req.param('id'))),
  )
  .post('/games/:id/reading/accept', async (context) => {
    const { studio } = context.var.services;
    return context.json(await playable(studio, await studio.rereader.accept(context.req.param('id'))));
  });
