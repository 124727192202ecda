import { Readable } from 'node:stream';
import { Hono } from 'hono';
import { z } from 'zod';
import { backupName } from '../../shelf/backups.ts';
import { backupFault } from '../../shelf/faults.ts';
import { Mover } from '../../shelf/mover.ts';
import { checked, whole } from '../http.ts';
import type { ApiEnv, Services } from '../services.ts';

/** The file's length, since a request on the desktop does not carry one. */
const Upload = z.strictObject({ bytes: whole(0).optional() });

const Contents = z.object({ memory: z.stringbool().optional() });

const movers = new WeakMap<Services, Mover>();

function moverOf(services: Services): Mover {
  const mover = movers.get(services) ?? new Mover(services.studio, services.desktop);
  movers.set(services, mover);
  return mover;
}

/** The whole library as one file. It is streamed both ways, and never held in memory. */
export const backupRoutes = new Hono<ApiEnv>()
  .get('/backup', checked('query', Contents), async (context) => {
    const { signal } = context.req.raw;
    const file = await moverOf(context.var.services).open(signal, context.req.valid('query').memory);
    const { size } = await file.stat();
    return context.body(Readable.toWeb(file.createReadStream({ signal })) as ReadableStream, 200, {
      'Content-Type': 'application/octet-stream',
      'Content-Length': String(size),
      'X-Playseed-File-Name': encodeURIComponent(backupName()),
    });
  })
  .post('/backup', checked('query', Contents), async (context) =>
    context.json({ path: await moverOf(context.var.services).save(context.req.valid('query').memory) }),
  )
  .post('/backup/reveal', (context) => {
    moverOf(context.var.services).reveal();
    return context.body(null, 204);
  })
  .get('/backup/progress', (context) => context.json({ progress: moverOf(context.var.services).progress }))
  .delete('/backup/progress', (context) => {
    moverOf(context.var.services).cancel();
    return context.body(null, 204);
  })
  .post('/upload/backup', checked('query', Upload), async (context) => {
    const { body } = context.req.raw;
    if (!body) throw backupFault('not-a-backup');
    const size = context.req.valid('query').bytes ?? Number(context.req.header('Content-Length') ?? 0);
    return context.json(await moverOf(context.var.services).restore({ bytes: body, size }));
  });
