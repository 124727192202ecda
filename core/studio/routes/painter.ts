import { Hono } from 'hono';
import { z } from 'zod';
import { MAX_LEVELS } from '../../schema/vocabulary.ts';
import { checked, sendPng } from '../http.ts';
import type { ApiEnv } from '../services.ts';
import { OfVersion } from './pictures.ts';

const Index = z
  .string()
  .regex(/^\d+$/)
  .transform(Number)
  .pipe(z.int().max(MAX_LEVELS - 1));
const OfVersionsLevel = OfVersion.extend({ level: Index });
const Shown = z.object({ cast: z.enum(['yes', 'no']).default('yes') });

export const painterRoutes = new Hono<ApiEnv>().get(
  '/games/:id/versions/:version/levels/:level/picture',
  checked('param', OfVersionsLevel),
  checked('query', Shown),
  async (context) => {
    const { studio } = context.var.services;
    const { id, version, level } = context.req.valid('param');
    const withCast = context.req.valid('query').cast === 'yes';
    return sendPng(context, await studio.workshop.run('levelPicture', studio.game(id, version), level, withCast));
  },
);
