import { Hono } from 'hono';
import type { ApiEnv } from '../services.ts';

export const phoneRoutes = new Hono<ApiEnv>()
  .post('/games/:id/phone', async (context) =>
    context.json({ addresses: await context.var.services.phone.share(context.req.param('id')) }),
  )
  .delete('/phone', (context) => {
    context.var.services.phone.stop();
    return context.body(null, 204);
  });
