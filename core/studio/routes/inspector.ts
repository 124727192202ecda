import { Hono } from 'hono';
import { z } from 'zod';
import { Target } from '../../inspect/subject.ts';
import { Turn } from '../../inspect/turn.ts';
import { Language } from '../../schema/vocabulary.ts';
import { checked } from '../http.ts';
import { playable } from '../playable.ts';
import type { ApiEnv } from '../services.ts';

const Looking = z.strictObject({ target: Target, language: Language });
const Saying = z.strictObject({ target: Target, text: z.string() });
const Turning = Turn.extend({ target: Target });

/** Looking at one thing in a game, and changing it in words or by its controls. */
export const inspectorRoutes = new Hono<ApiEnv>()
  .post('/games/:id/inspect', checked('json', Looking), async (context) => {
    const { studio } = context.var.services;
    const { target, language } = context.req.valid('json');
    return context.json(await studio.workshop.run('inspect', studio.game(context.req.param('id')), target, language));
  })
  .post('/games/:id/say', checked('json', Saying), async (context) => {
    const { studio } = context.var.services;
    const { target, text } = context.req.valid('json');
    studio.rereader.cancel();
    return context.json(await playable(studio, await studio.tweak(context.req.param('id'), text, { target })));
  })
  .post('/games/:id/turn', checked('json', Turning), async (context) => {
    const { studio, checker } = context.var.services;
    const { target, ...turn } = context.req.valid('json');
    const id = context.req.param('id');
    checker.putOffBalancing();
    const edits = await studio.workshop.run('editsForTurn', studio.game(id), target, turn);
    return context.json(await playable(studio, await studio.edit(id, edits)));
  });
