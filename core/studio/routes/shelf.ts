import { Hono } from 'hono';
import { z } from 'zod';
import { MAX_CARDS, VIEWS } from '../../schema/shelf.ts';
import { Language, MAX_SENTENCE_LENGTH, Title } from '../../schema/vocabulary.ts';
import { areExamplesDue, giveExamples } from '../../shelf/examples.ts';
import { duplicate, rename } from '../../shelf/titles.ts';
import { checked, whole } from '../http.ts';
import type { ApiEnv } from '../services.ts';
import { OfVersion } from './pictures.ts';

const DEFAULT_CARDS = 48;

const Search = z.string().max(MAX_SENTENCE_LENGTH);
const Games = z.object({ search: Search.optional(), limit: whole(1).optional() });
const Page = z.strictObject({
  view: z.enum(VIEWS).default('all'),
  search: Search.default(''),
  offset: whole(0).default(0),
  limit: whole(1, MAX_CARDS).default(DEFAULT_CARDS),
});
const Finding = z.strictObject({
  text: Search,
  limit: whole(1, MAX_CARDS).optional(),
  language: Language.optional(),
});
const Save = z.strictObject({ save: z.string() });
const Marks = z.strictObject({ favourite: z.boolean().optional(), binned: z.boolean().optional() });
const Renaming = z.strictObject({ title: z.string().normalize().trim().pipe(Title) });
const Examples = z.strictObject({ language: Language });

/** The save browser, and the progress that it reopens games with. */
export const shelfRoutes = new Hono<ApiEnv>()
  .get('/games', checked('query', Games), (context) => {
    const { search, limit } = context.req.valid('query');
    return context.json({ games: context.var.services.studio.library.games.cards(search, limit) });
  })
  .get('/shelf', checked('query', Page), async (context) => {
    const { studio } = context.var.services;
    const page = await studio.finder.page(context.req.valid('query'));
    return context.json({ ...page, examplesDue: areExamplesDue(studio) });
  })
  .get('/search', checked('query', Finding), async (context) => {
    const { text, ...options } = context.req.valid('query');
    return context.json(await context.var.services.studio.finder.search(text, options));
  })
  .post('/examples', checked('json', Examples), async (context) => {
    return context.json({ added: await giveExamples(context.var.services.studio, context.req.valid('json').language) });
  })
  .patch('/shelf/:id', checked('json', Marks), (context) => {
    const { shelf } = context.var.services.studio.library;
    const { favourite, binned } = context.req.valid('json');
    if (favourite !== undefined) shelf.setFavourite(context.req.param('id'), favourite);
    if (binned !== undefined) shelf.setBinned(context.req.param('id'), binned);
    return context.body(null, 204);
  })
  .put('/shelf/:id/title', checked('json', Renaming), async (context) => {
    const { studio } = context.var.services;
    return context.json({ title: await rename(studio, context.req.param('id'), context.req.valid('json').title) });
  })
  .post('/shelf/:id/copies', async (context) => {
    return context.json(await duplicate(context.var.services.studio, context.req.param('id')), 201);
  })
  .delete('/bin', async (context) => {
    return context.json({ deleted: await context.var.services.studio.library.shelf.emptyBin() });
  })
  .delete('/bin/:id', (context) => {
    context.var.services.studio.library.shelf.delete(context.req.param('id'));
    return context.body(null, 204);
  })
  .get('/games/:id/versions/:version/parade', checked('param', OfVersion), async (context) => {
    const { studio } = context.var.services;
    const { id, version } = context.req.valid('param');
    return context.json({ parade: await studio.workshop.run('parade', studio.game(id, version)) });
  })
  .put('/games/:id/save', checked('json', Save), (context) => {
    context.var.services.studio.library.keepPlaySave(context.req.param('id'), context.req.valid('json').save);
    return context.body(null, 204);
  });
