import { Hono } from 'hono';
import { z } from 'zod';
import type { Change } from '../../schema/edit.ts';
import { checked, digits } from '../http.ts';
import { type Playable, playable } from '../playable.ts';
import type { ApiEnv } from '../services.ts';
import type { Studio, Summary } from '../studio.ts';
import { OfVersion } from './pictures.ts';

const Bound = digits(0, 1e9 - 1).optional();
const Range = z.strictObject({ after: Bound, before: Bound });
const Step = z.strictObject({ withRepairs: z.boolean().optional() });
const Undo = Step.extend({ to: z.int().min(1).optional() });

/** `moved` is what differs from the version that was left. The summary's changes are the version's own. */
export type Arrival = Playable & { moved: Change[] };

async function arrive(studio: Studio, id: string, move: () => Summary): Promise<Arrival> {
  const left = studio.library.games.currentNumber(id);
  const summary = move();
  studio.rereader.cancel();
  const moved = studio.steps.timeline.changesBetween(id, left, summary.version);
  return { ...(await playable(studio, summary)), moved };
}

export const historyRoutes = new Hono<ApiEnv>()
  .get('/games/:id/history', checked('query', Range), (context) => {
    const { studio } = context.var.services;
    const [id, { after, before }] = [context.req.param('id'), context.req.valid('query')];
    const current = studio.library.games.currentNumber(id);
    return context.json({ current, entries: studio.steps.timeline.entries(id, after, before) });
  })
  .post('/games/:id/undo', checked('json', Undo), async (context) => {
    const { studio } = context.var.services;
    const id = context.req.param('id');
    const { to, ...options } = context.req.valid('json');
    return context.json(await arrive(studio, id, () => studio.undo(id, to, options)));
  })
  .post('/games/:id/redo', checked('json', Step), async (context) => {
    const { studio } = context.var.services;
    const id = context.req.param('id');
    return context.json(await arrive(studio, id, () => studio.redo(id, context.req.valid('json'))));
  })
  .post('/games/:id/versions/:version/visit', checked('param', OfVersion), async (context) => {
    const { studio } = context.var.services;
    const { id, version } = context.req.valid('param');
    return context.json(await arrive(studio, id, () => studio.goTo(id, version)));
  })
  .post('/games/:id/versions/:version/branch', checked('param', OfVersion), (context) => {
    const { id, version } = context.req.valid('param');
    return context.json(context.var.services.studio.branchOff(id, version), 201);
  });
