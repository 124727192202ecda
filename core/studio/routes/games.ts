import { Hono } from 'hono';
import { z } from 'zod';
import { Edit } from '../../schema/edit.ts';
import { Seed } from '../../schema/vocabulary.ts';
import { checked } from '../http.ts';
import { playable } from '../playable.ts';
import type { ApiEnv } from '../services.ts';

const MAX_EDITS = 100;

const Make = z.strictObject({ text: z.string(), seed: Seed.optional() });
const Words = z.strictObject({ text: z.string() });
const Tweak = Words.extend({ withRepairs: z.boolean().optional() });
const Edits = z.strictObject({ edits: z.array(Edit).min(1).max(MAX_EDITS) });

/** Making, opening and changing a game. Each answers with all that is needed to play it. */
export const gameRoutes = new Hono<ApiEnv>()
  .post('/games', checked('json', Make), async (context) => {
    const { studio, checker } = context.var.services;
    const { text, seed } = context.req.valid('json');
    const summary = await studio.make(text, seed);
    // Only now: a refused sentence leaves the game on screen, and its check, as they were.
    checker.cancel();
    studio.rereader.cancel();
    return context.json(await playable(studio, summary), 201);
  })
  .get('/games/:id', async (context) => {
    const { studio, checker } = context.var.services;
    const summary = studio.show(context.req.param('id'));
    checker.turnTo(summary.id);
    studio.rereader.cancel();
    return context.json(await playable(studio, summary));
  })
  .post('/games/:id/tweak', checked('json', Tweak), async (context) => {
    const { studio } = context.var.services;
    // The model answers one question at a time, and a game that is changed in words has no use for its sentence's.
    studio.rereader.cancel();
    const { text, withRepairs } = context.req.valid('json');
    const summary = await studio.tweak(context.req.param('id'), text, { withRepairs });
    return context.json(await playable(studio, summary));
  })
  .post('/games/:id/intent', checked('json', Words), async (context) => {
    const { studio } = context.var.services;
    return context.json({ intent: await studio.intent(context.req.param('id'), context.req.valid('json').text) });
  })
  .post('/games/:id/edits', checked('json', Edits), async (context) => {
    const { studio, checker } = context.var.services;
    checker.putOffBalancing();
    const summary = await studio.edit(context.req.param('id'), context.req.valid('json').edits);
    return context.json(await playable(studio, summary));
  });
