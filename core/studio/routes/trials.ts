import { Hono } from 'hono';
import { z } from 'zod';
import { PlayseedError } from '../../errors.ts';
import { MAX_LEVELS } from '../../schema/vocabulary.ts';
import { tunedVersions } from '../../tune/record.ts';
import { checked, digits } from '../http.ts';
import type { ApiEnv } from '../services.ts';

const OfLevel = z.object({ id: z.string(), level: digits(0, MAX_LEVELS - 1) });

/** The Playtest view: how bots of each skill fare, what a bot needs to play live, and what the tuner changed. */
export const trialRoutes = new Hono<ApiEnv>()
  .get('/games/:id/playtest/:level', checked('param', OfLevel), (context) => {
    const { id, level } = context.req.valid('param');
    return context.json(context.var.services.checker.playtester.report(id, level));
  })
  .post('/games/:id/playtest/:level', checked('param', OfLevel), (context) => {
    const { id, level } = context.req.valid('param');
    context.var.services.checker.playtester.start(id, level);
    return context.body(null, 202);
  })
  .delete('/games/:id/playtest', (context) => {
    context.var.services.checker.playtester.cancel(context.req.param('id'));
    return context.body(null, 204);
  })
  .get('/games/:id/playtest/:level/guide', checked('param', OfLevel), async (context) => {
    const { studio } = context.var.services;
    const { id, level } = context.req.valid('param');
    const game = studio.game(id);
    const [guide] = await studio.workshop.run('guides', { ...game, levels: game.levels.slice(level, level + 1) });
    if (!guide) throw new PlayseedError('not-found', `The game "${id}" has no level ${level + 1}.`);
    return context.body(Int32Array.from(guide).buffer, 200, { 'Content-Type': 'application/octet-stream' });
  })
  .get('/games/:id/tunings', (context) =>
    context.json({ tunings: tunedVersions(context.var.services.studio.library, context.req.param('id')) }),
  );
