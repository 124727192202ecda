import { Hono } from 'hono';
import { z } from 'zod';
import { Language } from '../../schema/vocabulary.ts';
import { markRecoveryTold, untoldRecovery } from '../../shelf/recover.ts';
import { checked } from '../http.ts';
import { chosenLanguage } from '../language.ts';
import type { ApiEnv } from '../services.ts';

const Settings = z.strictObject({ language: Language });

/** What a window needs as it opens. */
export const sessionRoutes = new Hono<ApiEnv>()
  .get('/session', (context) => {
    const { studio, exporter, previewOrigin } = context.var.services;
    const language = chosenLanguage(studio.library);
    const recovery = untoldRecovery(studio.library);
    return context.json({ previewOrigin, desktop: exporter.hasDesktop, settings: { language }, recovery });
  })
  .delete('/recovery', (context) => {
    markRecoveryTold(context.var.services.studio.library);
    return context.body(null, 204);
  })
  .patch('/settings', checked('json', Settings), (context) => {
    const { studio, desktop } = context.var.services;
    const { language } = context.req.valid('json');
    studio.library.keepSetting('language', language);
    desktop?.setLanguage(language);
    return context.body(null, 204);
  })
  .get('/events', (context) => context.var.services.events.stream(context));
