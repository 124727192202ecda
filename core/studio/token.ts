import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { refuse } from './http.ts';

export const TOKEN_HEADER = 'X-Playseed-Token';

export function newToken(): string {
  return randomBytes(16).toString('hex');
}

export function requireToken(token: string): MiddlewareHandler {
  const expected = Buffer.from(token);
  return async (context, next) => {
    const given = Buffer.from(context.req.header(TOKEN_HEADER) ?? '');
    if (given.length === expected.length && timingSafeEqual(given, expected)) return next();
    return refuse('wrong-token', 'Open the studio at the address that Playseed printed when it started.');
  };
}
