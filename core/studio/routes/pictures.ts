import { Hono } from 'hono';
import { PNG } from 'pngjs';
import { z } from 'zod';
import { VIEW_HEIGHT, VIEW_WIDTH } from '../../../assets-gen/look.ts';
import { findThing } from '../../../assets-gen/sprites/catalogue.ts';
import { PlayseedError } from '../../errors.ts';
import { Art } from '../../schema/vocabulary.ts';
import { checked, sendPng } from '../http.ts';
import type { ApiEnv } from '../services.ts';

export const OfVersion = z.object({ id: z.string(), version: z.string().transform(Number).pipe(z.int().min(1)) });

/** A PNG's size is at a fixed place, and is read first so that a huge picture is never unpacked. */
function isFrame(png: Buffer): boolean {
  try {
    if (png.readUInt32BE(16) !== VIEW_WIDTH || png.readUInt32BE(20) !== VIEW_HEIGHT) return false;
    PNG.sync.read(png);
    return true;
  } catch {
    return false;
  }
}

export const pictureRoutes = new Hono<ApiEnv>()
  .get('/games/:id/versions/:version/thumbnail', checked('param', OfVersion), async (context) => {
    const { id, version } = context.req.valid('param');
    return sendPng(context, await context.var.services.studio.thumbnail(id, version));
  })
  .put('/games/:id/versions/:version/thumbnail', checked('param', OfVersion), async (context) => {
    const { id, version } = context.req.valid('param');
    const png = Buffer.from(await context.req.arrayBuffer());
    if (!isFrame(png)) throw new PlayseedError('bad-input', `A thumbnail is a ${VIEW_WIDTH}×${VIEW_HEIGHT} PNG.`);
    context.var.services.studio.library.keepThumbnail(id, version, png);
    return context.body(null, 204);
  })
  .get('/portrait', checked('query', Art), async (context) => {
    const art = context.req.valid('query');
    if (!findThing(art.id)) throw new PlayseedError('not-found', `There is no picture called "${art.id}".`);
    return sendPng(context, await context.var.services.studio.portrait(art));
  });
