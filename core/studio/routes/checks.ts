import { Hono } from 'hono';
import { playable } from '../playable.ts';
import type { ApiEnv } from '../services.ts';

/** The bot's proof that a game can be won. Every state of a check arrives on the event stream, so they keep their order. */
export const checkRoutes = new Hono<ApiEnv>()
  .post('/games/:id/check', (context) => {
    context.var.services.checker.start(context.req.param('id'));
    return context.body(null, 202);
  })
  .delete('/games/:id/check', (context) => {
    context.var.services.checker.cancel(context.req.param('id'));
    return context.body(null, 204);
  })
  .post('/games/:id/offer/accept', async (context) => {
    const { studio, checker } = context.var.services;
    return context.json(await playable(studio, await checker.accept(context.req.param('id'))));
  });
