import { Hono } from 'hono';
import { z } from 'zod';
import { requirePicture } from '../../edit/lookup.ts';
import { forgetPicture, keepPicture, keptPictures } from '../../picture/collection.ts';
import { OwnPicture } from '../../schema/own-picture.ts';
import { Art, Name } from '../../schema/vocabulary.ts';
import { checked, sendPng } from '../http.ts';
import type { ApiEnv } from '../services.ts';

export const drawingRoutes = new Hono<ApiEnv>()
  .get('/drawings', (context) => context.json({ pictures: keptPictures(context.var.services.studio.library.store) }))
  .post('/drawings', checked('json', z.strictObject({ name: Name, picture: OwnPicture })), (context) => {
    const { name, picture } = context.req.valid('json');
    return context.json(keepPicture(context.var.services.studio.library.store, name, picture));
  })
  .delete('/drawings/:hash', (context) => {
    forgetPicture(context.var.services.studio.library.store, context.req.param('hash'));
    return context.body(null, 204);
  })
  // A maker's picture is too long for the address of `GET /portrait`.
  .post('/drawings/portrait', checked('json', Art), async (context) => {
    const art = context.req.valid('json');
    requirePicture(art);
    return sendPng(context, await context.var.services.studio.portrait(art));
  });
