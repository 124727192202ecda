import { timingSafeEqual } from 'node:crypto';
import type { RequestListener } from 'node:http';
import { getMimeType } from 'hono/utils/mime';
import type { Site } from '../export/site.ts';

const HEADERS = { 'Cache-Control': 'no-store', 'Referrer-Policy': 'no-referrer', 'X-Content-Type-Options': 'nosniff' };

/**
 * Serves a fixed set of files from memory under `/<secret>/`, and nothing else.
 * On Node's own server, since Hono's adapter replaces the global `Response` that Electron's protocol handler needs.
 */
export function phoneSite(secret: string, site: Site): RequestListener {
  const expected = Buffer.from(secret);
  const files = new Map(Object.entries(site));
  const isSecret = (given: Buffer): boolean => given.length === expected.length && timingSafeEqual(given, expected);
  return ({ method, url = '' }, response) => {
    const answer = (status: number, headers: object, body: Uint8Array = new Uint8Array()): void => {
      response.writeHead(status, { ...HEADERS, ...headers, 'Content-Length': body.length }).end(body);
    };
    const [, first = '', ...rest] = url.replace(/\?.*/, '').split('/');
    const path = rest.join('/') || 'index.html';
    const file = isSecret(Buffer.from(first)) ? files.get(path) : undefined;
    if (method !== 'GET' && method !== 'HEAD') answer(405, { Allow: 'GET, HEAD' });
    else if (!file) answer(404, { 'Content-Type': 'text/plain' }, Buffer.from('No game is shared at this address.'));
    // Without the slash, the page would look for its files one folder up.
    else if (rest.length === 0) answer(302, { Location: `/${secret}/` });
    else answer(200, { 'Content-Type': getMimeType(path) ?? 'application/octet-stream' }, file);
  };
}
