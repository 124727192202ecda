import { Hono } from 'hono';
import { z } from 'zod';
import { Language, Seed } from '../../schema/vocabulary.ts';
import { choicesOf } from '../../suggest/choices.ts';
import { checked, digits } from '../http.ts';
import type { ApiEnv } from '../services.ts';

const MAX_SUGGESTIONS = 8;

const language = Language.default('en');
const Suggestions = z.strictObject({
  language,
  count: digits(1, MAX_SUGGESTIONS).default(4),
  round: digits(0).pipe(Seed).default(0),
});
const Surprise = z.strictObject({ language, seed: digits(0).pipe(Seed) });

/** What a maker might do next. None of these changes anything: they answer with words to send, or choices to make. */
export const suggestionRoutes = new Hono<ApiEnv>()
  .get('/surprise', checked('query', Surprise), async (context) => {
    const { language, seed } = context.req.valid('query');
    return context.json({ words: await context.var.services.studio.workshop.run('surpriseSentence', language, seed) });
  })
  .get('/games/:id/surprise', checked('query', Surprise), async (context) => {
    const { studio } = context.var.services;
    const { language, seed } = context.req.valid('query');
    const game = studio.game(context.req.param('id'));
    return context.json({ words: await studio.workshop.run('surpriseChange', game, language, seed) });
  })
  .get('/games/:id/suggestions', checked('query', Suggestions), async (context) => {
    const { studio } = context.var.services;
    const game = studio.game(context.req.param('id'));
    return context.json({ suggestions: await studio.workshop.run('suggest', game, context.req.valid('query')) });
  })
  .get('/games/:id/choices', (context) =>
    context.json(choicesOf(context.var.services.studio.game(context.req.param('id')))),
  );
