import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';
import { distFolder } from '../paths.ts';

/** The page runs its own script only, talks only to its own origin, and frames only the preview. */
export function securityHeaders(previewOrigin: string): MiddlewareHandler {
  const policy = [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    'img-src blob: data:',
    "connect-src 'self'",
    `frame-src ${previewOrigin}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
  return async (context, next) => {
    await next();
    context.header('Content-Security-Policy', policy);
    context.header('X-Content-Type-Options', 'nosniff');
    context.header('Referrer-Policy', 'no-referrer');
    context.header('Cross-Origin-Resource-Policy', 'same-origin');
    context.header('Cache-Control', 'no-store');
    // Asks for a process apart from the preview's, so that a busy engine cannot make typing lag.
    context.header('Origin-Agent-Cluster', '?1');
  };
}

export function rendererFiles(): MiddlewareHandler {
  return serveStatic({ root: join(distFolder, 'renderer') });
}
