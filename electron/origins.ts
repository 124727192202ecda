import { protocol } from 'electron';

const SCHEME = 'playseed';

export const STUDIO_ORIGIN = `${SCHEME}://studio`;
/** A host of its own keeps the game away from the studio's page and token. */
export const PREVIEW_ORIGIN = `${SCHEME}://preview`;

type Handler = (request: Request) => Promise<Response>;

/** Node's `URL` knows nothing of our scheme, and gives its origin as "null". */
export function originOf(address: string): string | undefined {
  const url = URL.parse(address);
  return url ? `${url.protocol}//${url.host}` : undefined;
}

/** Before `ready`, and only once. */
export function registerScheme(): void {
  // `secure` is for the engine's audio worklets. No `corsEnabled`: it would let the game read the studio's answers.
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

/** After `ready`. Routes by host, because the Origin header cannot be relied on here. */
export function mountOrigins(studio: Handler, preview: Handler): void {
  protocol.handle(SCHEME, (request) => {
    const origin = originOf(request.url);
    if (origin === STUDIO_ORIGIN) return studio(request);
    if (origin === PREVIEW_ORIGIN) return preview(request);
    return new Response(null, { status: 404 });
  });
}
