import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { localServer } from '../build/local-server.ts';
import { IS_SWEEP } from '../sweep.ts';
import { noRealModel } from './real-model.ts';
import { HERO, localRegistry, modelsIn, PATIENCE, processesOf } from './support.ts';

beforeEach(({ skip }) => skip(Boolean(noRealModel), noRealModel));
afterEach(() => vi.unstubAllEnvs());

async function heldRegistry() {
  const registry = await localRegistry();
  vi.stubEnv('PLAYSEED_MODEL_REGISTRY', registry.address);
  registry.holding = true;
  return registry;
}

async function pauseHalfway(models, registry) {
  const stopped = expect(models.download()).rejects.toMatchObject({ code: 'cancelled' });
  await expect.poll(() => models.status().task.progress.done, PATIENCE).toBeGreaterThan(registry.modelBytes * 0.499);
  await models.pause();
  await stopped;
  registry.holding = false;
}

test.runIf(IS_SWEEP)('a paused download carries on after a restart, and no byte is fetched twice', async () => {
  const registry = await heldRegistry();
  const first = modelsIn();
  expect(first.models.status()).toMatchObject({ choice: { source: 'none' }, suggested: { download: 'nothing' } });
  expect(registry.requests).toBe(0);
  await pauseHalfway(first.models, registry);
  await first.close();

  const { models, home } = modelsIn(first.home);
  expect(models.current()).toBeUndefined();
  expect(models.status().suggested.download).toMatchObject({ stage: 'model', total: registry.modelBytes });
  const stages = new Set();
  models.onChange(({ task }) => stages.add(task?.progress.stage));
  await models.download();
  expect([...stages]).toEqual(['checking', 'model', 'trying', undefined]);
  expect(registry.sentBytes).toBeLessThan(registry.modelBytes * 1.01);
  expect(models.status()).toMatchObject({ choice: { source: 'download' }, suggested: { download: 'whole' } });
  expect(JSON.parse((await models.current().ask(HERO)).text)).toHaveProperty('hero');

  await models.off();
  await expect.poll(() => processesOf(home), PATIENCE).toEqual([]);
  const { requests } = registry;
  await models.download();
  expect(registry.requests).toBe(requests);

  await models.deleteStored();
  expect(models.status()).toMatchObject({
    choice: { source: 'none' },
    storedBytes: 0,
    suggested: { download: 'nothing' },
  });
});

test('a download carries on straight after a pause', async () => {
  const registry = await heldRegistry();
  const { models } = modelsIn();
  await pauseHalfway(models, registry);
  await models.download();
  expect(models.status().choice.source).toBe('download');
  expect(registry.sentBytes).toBeLessThan(registry.modelBytes * 1.01);
});

test('a download that fails says why, and chooses nothing', async () => {
  vi.stubEnv(
    'PLAYSEED_MODEL_REGISTRY',
    await localServer((_request, response) => response.writeHead(503).end('resting')),
  );
  const { models } = modelsIn();
  await expect(models.download()).rejects.toThrow(/Could not download .*resting/);
  expect(models.status()).toMatchObject({ choice: { source: 'none' }, task: { error: { code: 'download-failed' } } });
});
