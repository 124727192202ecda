import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { PlayseedError } from '../errors.ts';
import { describeFailure } from './failure.ts';
import { refuse } from './http.ts';

const LOOPBACK = '127.0.0.1';

type Handler = (request: Request) => Promise<Response>;

/** A port that only this computer, and only pages of its own origin, can use. */
export interface Loopback {
  origin: string;
  /** Apart from listening, since the studio and the preview each need the other's origin. */
  mount(handler: Handler): void;
  close(): Promise<void>;
}

export async function listenOnLoopback(port: number): Promise<Loopback> {
  const server = createServer();
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const inUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const reason = inUse ? 'is already in use' : `cannot be used (${describeFailure(error).message})`;
    throw new PlayseedError('bad-input', `Port ${port} ${reason}. Choose another with --port.`);
  }
  const address = new URL(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}`);
  return {
    origin: address.origin,
    mount: (handler) => {
      const guarded: Handler = async (request) => refuseStranger(request, address) ?? handler(request);
      server.on('request', getRequestListener(guarded));
    },
    close: async () => {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

/** Host stops a site whose name was pointed at this computer; Origin stops any other page's scripts and forms. */
function refuseStranger({ headers }: Request, own: URL): Response | undefined {
  const origin = headers.get('origin') ?? own.origin;
  if (headers.get('host') === own.host && origin === own.origin) return undefined;
  return refuse('forbidden', `Playseed answers only at ${own.origin}. Open the address that it printed.`);
}
