import { Hono } from 'hono';
import { PNG } from 'pngjs';
import { z } from 'zod';
import { VIEW_HEIGHT, VIEW_WIDTH } from '../../../assets-gen/look.ts';
import { findThing } from '../../../assets-gen/sprites/catalogue.ts';
import { PlayseedError } from '../../errors.ts';
import { foldForSearch, searchTerms } from '../../library/search.ts';
import { keptPictures } from '../../picture/collection.ts';
import { Art, Language } from '../../schema/vocabulary.ts';
import { searchGallery } from '../../suggest/gallery.ts';
import { checked, sendPng, whole } from '../http.ts';
import type { ApiEnv } from '../services.ts';

export const OfVersion = z.object({ id: z.string(), version: whole(1) });

const MAX_SEARCH_LENGTH = 100;
const MAX_PORTRAITS = 64;

const Recipe = Art.omit({ own: true });
const Search = z.strictObject({
  search: z.string().max(MAX_SEARCH_LENGTH).default(''),
  language: Language.default('en'),
});
const Portraits = z.strictObject({ arts: z.array(Recipe).min(1).max(MAX_PORTRAITS) });

function requireThing({ id }: Art): void {
  if (!findThing(id)) throw new PlayseedError('not-found', `There is no picture called "${id}".`);
}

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
  .get('/portrait', checked('query', Recipe), async (context) => {
    const art = context.req.valid('query');
    requireThing(art);
    return sendPng(context, await context.var.services.studio.portrait(art));
  })
  .post('/portraits', checked('json', Portraits), async (context) => {
    const { arts } = context.req.valid('json');
    for (const art of arts) requireThing(art);
    return context.json({ portraits: await context.var.services.studio.workshop.run('portraits', arts) });
  })
  .get('/gallery', checked('query', Search), (context) => {
    const { search, language } = context.req.valid('query');
    const terms = searchTerms(search);
    const own = keptPictures(context.var.services.studio.library.store).filter(({ name }) =>
      terms.every((term) => foldForSearch(name).includes(term)),
    );
    return context.json({ own, things: searchGallery(search, language) });
  });
