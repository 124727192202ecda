import { Hono } from 'hono';
import { z } from 'zod';
import { checked } from '../http.ts';
import type { ApiEnv } from '../services.ts';

const Export = z.strictObject({ format: z.enum(['html']) });

export const exportRoutes = new Hono<ApiEnv>()
  .get('/games/:id/export', checked('query', Export), async (context) => {
    const { fileName, bytes } = await context.var.services.exporter.pack(context.req.param('id'));
    return context.body(new Uint8Array(bytes), 200, {
      'Content-Type': 'application/octet-stream',
      'X-Playseed-File-Name': encodeURIComponent(fileName.toWellFormed()),
    });
  })
  .post('/games/:id/export', checked('json', Export), async (context) =>
    context.json({ path: await context.var.services.exporter.save(context.req.param('id')) }),
  )
  .delete('/games/:id/export', (context) => {
    context.var.services.exporter.cancel(context.req.param('id'));
    return context.body(null, 204);
  })
  .post('/reveal', (context) => {
    context.var.services.exporter.reveal();
    return context.body(null, 204);
  });
