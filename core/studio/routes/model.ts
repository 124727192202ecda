import { Hono } from 'hono';
import { z } from 'zod';
import { PlayseedError } from '../../errors.ts';
import type { Models } from '../../model/models.ts';
import { installedModels } from '../../model/ollama/installed.ts';
import { ollamaAddress } from '../../model/typed.ts';
import { checked } from '../http.ts';
import type { ApiEnv } from '../services.ts';

const typed = z.string().max(4096);

const Wish = z.discriminatedUnion('source', [
  z.strictObject({ source: z.literal('none') }),
  z.strictObject({ source: z.literal('bundled') }),
  z.strictObject({ source: z.literal('file'), path: typed, getOllama: z.boolean().optional() }),
  z.strictObject({ source: z.literal('ollama'), address: typed, model: typed }),
  z.strictObject({ source: z.literal('remote'), address: typed, model: typed, key: typed.optional() }),
]);
export type Wish = z.infer<typeof Wish>;

function choose(models: Models, wish: Wish): Promise<void> {
  switch (wish.source) {
    case 'none':
      return models.off();
    case 'bundled':
      return models.chooseBundled();
    case 'file':
      return models.chooseFile(wish.path, wish);
    case 'ollama':
      return models.chooseOllama(wish.address, wish.model);
    case 'remote':
      return models.chooseRemote(wish.address, wish.model, wish.key);
  }
}

export const modelRoutes = new Hono<ApiEnv>()
  .get('/model', (context) => context.json(context.var.services.studio.models.status()))
  .put('/model', checked('json', Wish), async (context) => {
    const { models } = context.var.services.studio;
    await choose(models, context.req.valid('json'));
    return context.json(models.status());
  })
  .post('/model/download', (context) => {
    // It outlasts the request. A failure is kept in the status.
    context.var.services.studio.models.download().catch(() => {});
    return context.body(null, 202);
  })
  .delete('/model/task', async (context) => {
    await context.var.services.studio.models.pause();
    return context.body(null, 204);
  })
  .delete('/model/stored', async (context) => {
    await context.var.services.studio.models.deleteStored();
    return context.body(null, 204);
  })
  .post('/model/installed', checked('json', z.strictObject({ address: typed })), async (context) =>
    context.json({ models: await installedModels(ollamaAddress(context.req.valid('json').address)) }),
  )
  .post('/model/pick', async (context) => {
    const { desktop } = context.var.services;
    if (!desktop) throw new PlayseedError('unsupported', 'Only the desktop app has a file picker. Give the path.');
    return context.json({ path: await desktop.chooseModelFile() });
  });
