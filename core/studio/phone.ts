import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { PlayseedError } from '../errors.ts';
import { describeFailure } from './failure.ts';
import { lanAddresses } from './lan-addresses.ts';
import { phoneSite } from './phone-site.ts';
import type { Studio } from './studio.ts';

/** The addresses to listen on, best first. Asked for each share, since a laptop changes networks. */
export type PhoneHosts = () => string[];

/** A phone keeps its saves by address and port, so the same port is used again whenever it is free. */
const PORT_SETTING = 'phone-port';

function usualHosts(): string[] {
  const chosen = process.env.PLAYSEED_PHONE_HOST?.split(/[\s,]+/).filter(Boolean) ?? [];
  return chosen.length > 0 ? chosen : lanAddresses();
}

async function listen(site: RequestListener, host: string, port: number, signal: AbortSignal): Promise<Server> {
  const server = createServer(site);
  await once(server.listen(port, host), 'listening');
  const close = (): void => server.close().closeAllConnections();
  if (signal.aborted) close();
  else signal.addEventListener('abort', close);
  signal.throwIfAborted();
  return server;
}

/** Lets phones on the local network play one game, as it was when it was shared. Nothing listens until then. */
export class Phone {
  readonly #studio: Studio;
  readonly #hosts: PhoneHosts;
  #sharing: AbortController | undefined;

  constructor(studio: Studio, hosts: PhoneHosts = usualHosts) {
    this.#studio = studio;
    this.#hosts = hosts;
  }

  /** Ends any earlier share, and returns the addresses at which the game can be opened. */
  async share(id: string): Promise<string[]> {
    this.stop();
    const hosts = this.#hosts();
    if (hosts.length === 0) {
      throw new PlayseedError(
        'unsupported',
        'This computer is on no local network. Join the same Wi-Fi as the phone, or its hotspot, and try again.',
      );
    }
    this.#sharing = new AbortController();
    const { signal } = this.#sharing;
    const secret = randomBytes(16).toString('base64url');
    const site = phoneSite(secret, await this.#studio.exportSite(id));
    signal.throwIfAborted();
    const origins = await this.#listenOn(hosts, site, signal);
    return origins.map((origin) => `${origin}/${secret}/`);
  }

  stop(): void {
    this.#sharing?.abort(new PlayseedError('cancelled', 'Sharing with a phone was stopped.'));
  }

  /** An adapter that cannot be used is left out, so long as another can. */
  async #listenOn(hosts: string[], site: RequestListener, signal: AbortSignal): Promise<string[]> {
    const { library } = this.#studio;
    const lastPort = Number(library.setting(PORT_SETTING) ?? 0);
    const outcomes = await Promise.allSettled(
      hosts.map(async (host) => {
        const server = await listen(site, host, lastPort, signal).catch(() => listen(site, host, 0, signal));
        return { host, port: (server.address() as AddressInfo).port };
      }),
    );
    signal.throwIfAborted();
    const places = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []));
    if (!places[0]) {
      const { message } = describeFailure(outcomes.find((outcome) => outcome.status === 'rejected')?.reason);
      throw new PlayseedError('unsupported', `The game cannot be shared on this network (${message}).`);
    }
    try {
      library.keepSetting(PORT_SETTING, String(places[0].port));
    } catch {
      // A full disk costs the phone only its saves.
    }
    return places.map(({ host, port }) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`);
  }
}
