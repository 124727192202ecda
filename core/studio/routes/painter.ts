import { Hono } from 'hono';
import { z } from 'zod';
import { MOST_EDITS_IN_A_STROKE, type StrokeEdit } from '../../schema/easel.ts';
import { Edit } from '../../schema/edit.ts';
import { checked, digits, sendPng } from '../http.ts';
import { makeStroke, mendPainted, sceneOf, stepThroughStrokes } from '../painting.ts';
import type { ApiEnv } from '../services.ts';
import { OfVersion } from './pictures.ts';

const STROKE_OPS = ['paint', 'move', 'place', 'take-out'];

const level = digits(0, 999);
const OfLevel = z.object({ id: z.string(), level });
const OfVersionsLevel = OfVersion.extend({ level });
const OfStep = z.object({ id: z.string(), step: z.enum(['undo', 'redo']) });
const Shown = z.object({ cast: z.enum(['yes', 'no']).default('yes') });
const isOfStroke = (edit: Edit): edit is StrokeEdit => STROKE_OPS.includes(edit.op);
const Stroke = z.strictObject({
  edits: z
    .array(Edit.refine(isOfStroke, `A stroke is made of ${STROKE_OPS.join(', ')}.`))
    .min(1)
    .max(MOST_EDITS_IN_A_STROKE),
});

export const painterRoutes = new Hono<ApiEnv>()
  .get(
    '/games/:id/versions/:version/levels/:level/picture',
    checked('param', OfVersionsLevel),
    checked('query', Shown),
    async (context) => {
      const { studio } = context.var.services;
      const { id, version, level } = context.req.valid('param');
      const withCast = context.req.valid('query').cast === 'yes';
      return sendPng(context, await studio.workshop.run('levelPicture', studio.game(id, version), level, withCast));
    },
  )
  .get('/games/:id/versions/:version/levels/:level/ground', checked('param', OfVersionsLevel), async (context) => {
    const { studio } = context.var.services;
    const { id, version, level } = context.req.valid('param');
    return sendPng(context, await studio.workshop.run('groundPicture', studio.game(id, version), level));
  })
  .get('/games/:id/versions/:version/kit', checked('param', OfVersion), async (context) => {
    const { studio } = context.var.services;
    const { id, version } = context.req.valid('param');
    return context.json(await studio.workshop.run('paintersKit', studio.game(id, version)));
  })
  .get('/games/:id/levels/:level/scene', checked('param', OfLevel), async (context) => {
    const { id, level } = context.req.valid('param');
    return context.json(await sceneOf(context.var.services.studio, id, level));
  })
  .post('/games/:id/levels/:level/strokes', checked('param', OfLevel), checked('json', Stroke), async (context) => {
    const { studio, checker } = context.var.services;
    const { id, level } = context.req.valid('param');
    // The bots are playing a version that is about to be left, on a core that the next picture needs.
    checker.cancel();
    studio.rereader.cancel();
    return context.json(await makeStroke(studio, id, level, context.req.valid('json').edits.filter(isOfStroke)));
  })
  .post('/games/:id/levels/:level/mend', checked('param', OfLevel), async (context) => {
    const { id, level } = context.req.valid('param');
    return context.json(await mendPainted(context.var.services.studio, id, level, context.req.raw.signal));
  })
  .post('/games/:id/strokes/:step', checked('param', OfStep), async (context) => {
    const { id, step } = context.req.valid('param');
    return context.json(await stepThroughStrokes(context.var.services.studio, id, step));
  });
