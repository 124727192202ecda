import { vi } from 'vitest';
import { replying } from '../../evals/understanding-models.ts';

/** No phrasebook will know who this is. */
export const RIDDLE = 'the animal on the Ferrari badge collects apples, 1 level';

export const READING = {
  kind: 'platformer',
  hero: { quote: 'the animal on the Ferrari badge', is: 'horse' },
  pickups: [{ quote: 'apples', is: 'apple' }],
  levels: { quote: '1 level', is: 1 },
};

export const heroOf = ({ cast }) => cast.find(({ role }) => role === 'hero').art;

/** An answer that never comes. */
export const untilAborted = ({ signal }) => new Promise((_resolve, reject) => signal.addEventListener('abort', reject));

/** Gives the studio a model that answers with `reply`, once `ready` has settled. */
export function giveModel({ models }, reply, ready) {
  const { name, ask } = replying(reply);
  const model = { name, ask: vi.fn((question) => Promise.resolve(ready?.(question)).then(() => ask(question))) };
  const status = { ...models.status(), choice: { source: 'ollama', address: 'http://127.0.0.1', model: name } };
  vi.spyOn(models, 'current').mockReturnValue(model);
  vi.spyOn(models, 'status').mockReturnValue(status);
  return model;
}
