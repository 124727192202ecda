import { Hono } from 'hono';
import { z } from 'zod';
import { listVisits } from '../../memory/visits.ts';
import { Language } from '../../schema/vocabulary.ts';
import { checked, digits } from '../http.ts';
import type { ApiEnv } from '../services.ts';

const InLanguage = z.strictObject({ language: Language.default('en') });
const OfFact = z.object({ fact: digits(0, 1e15 - 1) });
const Marks = z.strictObject({ shareable: z.boolean().optional(), rolledBack: z.boolean().optional() });

export const memoryRoutes = new Hono<ApiEnv>()
  .get('/memory', checked('query', InLanguage), (context) => {
    const { memory } = context.var.services.studio;
    return context.json({ on: memory.isOn, facts: memory.list(context.req.valid('query').language) });
  })
  .post('/memory', checked('json', z.strictObject({ text: z.string() })), async (context) =>
    context.json({ learnt: await context.var.services.studio.remember(context.req.valid('json').text) }),
  )
  .patch('/memory', checked('json', z.strictObject({ on: z.boolean() })), (context) => {
    context.var.services.studio.memory.switchOn(context.req.valid('json').on);
    return context.body(null, 204);
  })
  .delete('/memory', (context) => context.json({ forgotten: context.var.services.studio.memory.forgetAll() }))
  .get('/memory/log', checked('query', InLanguage), (context) => {
    const { library, memory } = context.var.services.studio;
    return context.json({ visits: listVisits(library.store, memory, context.req.valid('query').language) });
  })
  .get('/memory/corrections', (context) => {
    const rows = context.var.services.studio.memory.labelledSentences();
    return context.body(rows.map((row) => `${JSON.stringify(row)}\n`).join(''), 200, {
      'Content-Type': 'application/jsonl; charset=utf-8',
      'X-Playseed-File-Name': 'corrections.jsonl',
    });
  })
  .patch('/memory/:fact', checked('param', OfFact), checked('json', Marks), (context) => {
    context.var.services.studio.memory.mark(context.req.valid('param').fact, context.req.valid('json'));
    return context.body(null, 204);
  })
  .delete('/memory/:fact', checked('param', OfFact), (context) =>
    context.json({ forgotten: context.var.services.studio.memory.forget(context.req.valid('param').fact) }),
  )
  .get('/games/:id/memory', checked('query', InLanguage), (context) => {
    const { memory } = context.var.services.studio;
    return context.json({ facts: memory.believedFor(context.req.param('id'), context.req.valid('query').language) });
  });
