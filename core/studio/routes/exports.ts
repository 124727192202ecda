import { Hono } from 'hono';
import { z } from 'zod';
import { EXPORT_FORMATS } from '../../schema/export.ts';
import { checked } from '../http.ts';
import type { ApiEnv } from '../services.ts';
import { OfVersion } from './pictures.ts';

const Export = z.strictObject({ format: z.enum(EXPORT_FORMATS) });

export const exportRoutes = new Hono<ApiEnv>()
  .get('/games/:id/export', checked('query', Export), async (context) => {
    const { format } = context.req.valid('query');
    const { fileName, bytes } = await context.var.services.exporter.pack(context.req.param('id'), format);
    return context.body(new Uint8Array(bytes), 200, {
      'Content-Type': 'application/octet-stream',
      'X-Playseed-File-Name': encodeURIComponent(fileName.toWellFormed()),
    });
  })
  .post('/games/:id/export', checked('json', Export), async (context) => {
    const { format } = context.req.valid('json');
    return context.json({ path: await context.var.services.exporter.save(context.req.param('id'), format) });
  })
  .delete('/games/:id/export', (context) => {
    context.var.services.exporter.cancel(context.req.param('id'));
    return context.body(null, 204);
  })
  .put('/games/:id/versions/:version/clip', checked('param', OfVersion), async (context) => {
    const { id, version } = context.req.valid('param');
    context.var.services.exporter.keepClip(id, version, new Uint8Array(await context.req.arrayBuffer()));
    return context.body(null, 204);
  })
  .post('/cartridges', async (context) => {
    const file = new Uint8Array(await context.req.arrayBuffer());
    return context.json(await context.var.services.studio.sharing.import(file), 201);
  })
  .post('/reveal', (context) => {
    context.var.services.exporter.reveal();
    return context.body(null, 204);
  });
