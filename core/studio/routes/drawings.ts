import { Hono } from 'hono';
import { z } from 'zod';
import { byId, refusal, requirePicture } from '../../edit/lookup.ts';
import { forgetPicture, keepPicture, keptPictures } from '../../picture/collection.ts';
import { ServiceWish } from '../../schema/image-service.ts';
import { OwnPicture } from '../../schema/own-picture.ts';
import { MAX_GRID, MAX_SENT_SIDE } from '../../schema/picture-file.ts';
import { Art, Id, Name } from '../../schema/vocabulary.ts';
import { checked, limitBody, sendPng, whole } from '../http.ts';
import type { ApiEnv } from '../services.ts';

const Upload = z.strictObject({
  width: whole(1, MAX_SENT_SIDE),
  height: whole(1, MAX_SENT_SIDE),
  columns: whole(1, MAX_GRID).optional(),
  rows: whole(1, MAX_GRID).optional(),
  round: z.stringbool().optional(),
  keep: whole(-2, 2).optional(),
});

export const drawingRoutes = new Hono<ApiEnv>()
  .get('/drawings', (context) => context.json({ pictures: keptPictures(context.var.services.studio.library.store) }))
  .post('/drawings', checked('json', z.strictObject({ name: Name, picture: OwnPicture })), async (context) => {
    const { name, picture } = context.req.valid('json');
    const { library, rememberer } = context.var.services.studio;
    const kept = keepPicture(library.store, name, picture);
    await rememberer.keepDrawing(name, kept.art);
    return context.json(kept);
  })
  .delete('/drawings/:hash', (context) => {
    const { library, rememberer } = context.var.services.studio;
    const kept = keptPictures(library.store).find(({ hash }) => hash === context.req.param('hash'));
    forgetPicture(library.store, context.req.param('hash'));
    if (kept) rememberer.forgetDrawing(kept.art.own);
    return context.body(null, 204);
  })
  // A maker's picture is too long for the address of `GET /portrait`.
  .post('/drawings/portrait', checked('json', Art), async (context) => {
    const art = context.req.valid('json');
    requirePicture(art);
    return sendPng(context, await context.var.services.studio.portrait(art));
  })
  .post('/upload/drawing', limitBody(MAX_SENT_SIDE ** 2 * 4), checked('query', Upload), async (context) => {
    const { width, height, columns, rows, round, keep } = context.req.valid('query');
    const bytes = await context.req.arrayBuffer();
    if (bytes.byteLength !== width * height * 4) throw refusal(`Send ${width}×${height} pixels of four bytes each.`);
    const options = { grid: columns && rows ? { columns, rows } : undefined, round, keep };
    const image = { width, height, pixels: new Uint32Array(bytes) };
    return context.json(await context.var.services.studio.workshop.run('tracePicture', image, options));
  })
  .get('/games/:id/stage', async (context) => {
    const { studio } = context.var.services;
    return sendPng(context, await studio.workshop.run('paintStage', studio.game(context.req.param('id'))));
  })
  .get('/games/:id/pixels/:cast', async (context) => {
    const { studio } = context.var.services;
    const member = byId(studio.game(context.req.param('id')).cast, context.req.param('cast'));
    return context.json(await studio.workshop.run('pixelsOf', member));
  })
  .post('/games/:id/rehearsal', checked('json', z.strictObject({ cast: Id, picture: OwnPicture })), async (context) => {
    const { studio } = context.var.services;
    const { cast, picture } = context.req.valid('json');
    return context.json(await studio.workshop.run('rehearse', studio.game(context.req.param('id')), cast, picture));
  })
  .get('/image-service', (context) => context.json({ choice: context.var.services.studio.imageService.choice() }))
  .delete('/image-service', (context) => {
    context.var.services.studio.imageService.forget();
    return context.body(null, 204);
  })
  .post('/image-service/task', checked('json', ServiceWish), async (context) =>
    context.json(await context.var.services.studio.imageService.paint(context.req.valid('json'))),
  )
  .get('/image-service/task', async (context) =>
    context.json({ progress: await context.var.services.studio.imageService.progress() }),
  )
  .delete('/image-service/task', async (context) => {
    await context.var.services.studio.imageService.cancel();
    return context.body(null, 204);
  });
