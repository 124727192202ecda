import { EventSourceParserStream } from 'eventsource-parser/stream';
import { expect, onTestFinished } from 'vitest';
import { createApi } from '../../core/studio/api.ts';
import { Studio } from '../../core/studio/studio.ts';
import { temporaryHome } from './home.ts';

export const SENTENCE = 'a cat collects fish in a summer meadow, 1 level';

/** The handler as Electron mounts it: no sockets, and a scheme of its own. */
export function mount(desktop, options = {}) {
  const studio = new Studio({ home: temporaryHome() });
  const api = createApi({ studio, origin: 'app://studio', previewOrigin: 'app://preview', desktop, ...options });
  onTestFinished(() => api.close().then(() => studio.close()));
  const headers = { 'X-Playseed-Token': api.address.split('#token=')[1], 'Content-Type': 'application/json' };
  const call = (method, path, body) => {
    const sent = body?.constructor === Object ? JSON.stringify(body) : body;
    return api.fetch(new Request(`app://studio/api${path}`, { method, headers, body: sent }));
  };
  const json = async (...request) => (await call(...request)).json();
  return {
    studio,
    api,
    call,
    json,
    make: async (text = SENTENCE) => (await json('POST', '/games', { text })).summary.id,
    async listen() {
      const { body } = await call('GET', '/events');
      const reader = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
      const next = async () => JSON.parse((await reader.read()).value?.data ?? 'null');
      expect(await next()).toEqual({ type: 'connected' });
      return next;
    },
  };
}
