import { previewSite } from '../preview/site.ts';
import { createApi } from './api.ts';
import { listenOnLoopback } from './loopback.ts';
import type { Studio } from './studio.ts';

export interface Serving {
  /** Enough to open the studio: it holds this launch's token. */
  address: string;
  /** Stops the bot and frees both ports. The `Studio` stays open. */
  close(): Promise<void>;
}

/** The studio for a browser on this computer. Port 0 takes any free one; the preview always does. */
export async function serve(studio: Studio, port = 0): Promise<Serving> {
  const main = await listenOnLoopback(port);
  const preview = await listenOnLoopback(0);
  const closePorts = (): Promise<unknown> => Promise.all([main.close(), preview.close()]);
  try {
    const api = createApi({ studio, origin: main.origin, previewOrigin: preview.origin });
    preview.mount(previewSite(main.origin));
    main.mount(api.fetch);
    return {
      address: api.address,
      close: async () => {
        // The ports first, so that no new check can start behind the one being stopped.
        await closePorts();
        await api.close();
      },
    };
  } catch (error) {
    await closePorts();
    throw error;
  }
}
