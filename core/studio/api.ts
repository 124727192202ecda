import { Hono, type MiddlewareHandler } from 'hono';
import { cartridgeFault } from '../cartridge/read.ts';
import { MAX_CARTRIDGE_BYTES, MAX_CLIP_BYTES } from '../schema/export.ts';
import { prepareWhenIdle } from '../search/idle.ts';
import { Checker } from './checker.ts';
import type { Desktop } from './desktop.ts';
import { Events } from './events.ts';
import { Exporter } from './exporter.ts';
import { answerError, limitBody, refuse } from './http.ts';
import { rendererFiles, securityHeaders } from './page.ts';
import { Phone, type PhoneHosts } from './phone.ts';
import { backupRoutes } from './routes/backups.ts';
import { checkRoutes } from './routes/checks.ts';
import { drawingRoutes } from './routes/drawings.ts';
import { exportRoutes } from './routes/exports.ts';
import { gameRoutes } from './routes/games.ts';
import { historyRoutes } from './routes/history.ts';
import { inspectorRoutes } from './routes/inspector.ts';
import { memoryRoutes } from './routes/memory.ts';
import { modelRoutes } from './routes/model.ts';
import { painterRoutes } from './routes/painter.ts';
import { phoneRoutes } from './routes/phone.ts';
import { pictureRoutes } from './routes/pictures.ts';
import { readingRoutes } from './routes/readings.ts';
import { sessionRoutes } from './routes/session.ts';
import { shelfRoutes } from './routes/shelf.ts';
import { suggestionRoutes } from './routes/suggestions.ts';
import { trialRoutes } from './routes/trials.ts';
import type { ApiEnv, Services } from './services.ts';
import type { Studio } from './studio.ts';
import { newToken, requireToken } from './token.ts';

const MAX_BODY_BYTES = 1024 * 1024;

/** Only routes that take a file may be sent more. Those under `/upload` limit their own. */
const limitRequest: MiddlewareHandler = (context, next) => {
  const { path } = context.req;
  if (path.startsWith('/api/upload/')) return next();
  if (path === '/api/cartridges')
    return limitBody(MAX_CARTRIDGE_BYTES, cartridgeFault('cartridge-too-large'))(context, next);
  return limitBody(path.endsWith('/clip') ? MAX_CLIP_BYTES : MAX_BODY_BYTES)(context, next);
};

const routes = new Hono<ApiEnv>()
  .route('/', sessionRoutes)
  .route('/', gameRoutes)
  .route('/', shelfRoutes)
  .route('/', pictureRoutes)
  .route('/', checkRoutes)
  .route('/', modelRoutes)
  .route('/', readingRoutes)
  .route('/', phoneRoutes)
  .route('/', historyRoutes)
  .route('/', suggestionRoutes)
  .route('/', inspectorRoutes)
  .route('/', painterRoutes)
  .route('/', drawingRoutes)
  .route('/', trialRoutes)
  .route('/', memoryRoutes)
  .route('/', backupRoutes)
  .route('/', exportRoutes);

/** The renderer's typed client is made from this. */
export type ApiRoutes = typeof routes;

export interface ApiOptions {
  studio: Studio;
  /** Where the host mounts this handler, such as `http://127.0.0.1:4000`. */
  origin: string;
  /** Where the host mounts `previewSite`. */
  previewOrigin: string;
  desktop?: Desktop;
  /** Where a game is shared with phones. Default: `PLAYSEED_PHONE_HOST`, or this computer's local networks. */
  phoneHosts?: PhoneHosts;
}

export interface Api {
  /** Opens the studio. This launch's token is in the fragment, which is never sent and survives a reload. */
  address: string;
  /** The studio's whole origin: the page, and the API under `/api`. */
  fetch(request: Request): Promise<Response>;
  /** Stops the bot and any sharing, and ends the event streams. The `Studio` stays open. */
  close(): Promise<void>;
}

export function createApi({ studio, origin, previewOrigin, desktop, phoneHosts }: ApiOptions): Api {
  const token = newToken();
  const phone = new Phone(studio, phoneHosts);
  // With no page left, nobody could see or stop the share.
  const events = new Events(() => phone.stop());
  const checker = new Checker(studio, events);
  const exporter = new Exporter(studio, events, desktop);
  const services: Services = { studio, events, checker, exporter, phone, previewOrigin, desktop };
  const stopListening = studio.models.onChange((status) => events.publish({ type: 'model', status }));
  const stopPreparing = prepareWhenIdle(studio.finder, studio.library.ledger);

  const app = new Hono<ApiEnv>()
    .use(securityHeaders(previewOrigin))
    .use('/api/*', requireToken(token), limitRequest, (context, next) => {
      context.set('services', services);
      return next();
    })
    .route('/api', routes)
    .get('*', rendererFiles())
    .notFound((context) => refuse('not-found', `There is nothing at ${context.req.path}.`))
    .onError(answerError);

  return {
    address: `${origin}/#token=${token}`,
    fetch: async (request) => app.fetch(request),
    close: async () => {
      phone.stop();
      stopPreparing();
      studio.rereader.cancel();
      await checker.close();
      stopListening();
      events.close();
    },
  };
}
