import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { maker } from '../cli/playseed.ts';
import { chatService, HERO, modelsIn } from './support.ts';

const KEY = 'key-that-must-not-leak';

async function chosenService() {
  const [service, opened] = [await chatService(), modelsIn()];
  await opened.models.chooseRemote(service.address, ' tiny ', KEY);
  service.requests.length = 0;
  return { service, ...opened };
}

test('at first there is no model, and warming starts nothing', async () => {
  const { models, library, home } = modelsIn();
  expect(models.current()).toBeUndefined();
  await models.warm(HERO.system);
  expect(readdirSync(home)).not.toContain('ollama');
  library.keepSetting('model', '{"source":"from a newer Playseed"}');
  expect(models.current()).toBeUndefined();
});

test('a service is sent the question, its schema and the key, and nothing while the maker types', async () => {
  const { service, models } = await chosenService();
  await models.warm(HERO.system);
  const reply = await models.current().ask(HERO);
  expect(reply).toMatchObject({ text: '{"hero":"cat"}', finished: true, promptTokens: 21, replyTokens: 5 });
  const body = {
    model: 'tiny',
    messages: [{ content: HERO.system }, { content: HERO.prompt }],
    response_format: { json_schema: { schema: HERO.schema } },
  };
  expect(service.requests).toMatchObject([{ url: '/v1/chat/completions', key: `Bearer ${KEY}`, body }]);
});

test('the key is in one private file, goes to no other address, and is forgotten with the choice', async () => {
  const { service, models, home } = await chosenService();
  const holders = () => readdirSync(home).filter((name) => readFileSync(join(home, name)).includes(KEY));
  expect(holders()).toEqual(['model-key.json']);
  expect(statSync(join(home, 'model-key.json')).mode & 0o077).toBe(0);
  expect(JSON.stringify(models.status())).not.toContain(KEY);

  await models.chooseRemote(service.address, 'another');
  expect(service.requests[0].key).toBe(`Bearer ${KEY}`);
  const other = await chatService();
  await models.chooseRemote(other.address, 'tiny');
  expect(other.requests[0].key).toBeUndefined();
  expect(holders()).toEqual([]);
});

test.each([
  ['status 401, Wrong key …', (response) => response.writeHead(401).end(`{"error":{"message":"Wrong key ${KEY}"}}`)],
  ['not an OpenAI chat completion', (response) => response.end('<html>Welcome</html>')],
  ['far too long', (response) => response.end('x'.repeat(2e6))],
  ['redirect', (response) => response.writeHead(307, { Location: '/elsewhere' }).end()],
  ['closed', (response) => response.destroy()],
])('a failing service is explained (%s), and the choice before stays', async (reason, answer) => {
  const { service, models } = await chosenService();
  service.answer = answer;
  const failure = { code: 'model-failed', message: expect.stringContaining(reason) };
  await expect(models.chooseRemote(service.address, 'another')).rejects.toMatchObject(failure);
  expect(models.status()).toMatchObject({ choice: { model: 'tiny', hasKey: true }, task: { error: failure } });
  expect(service.requests).toHaveLength(1);
});

test('a silent service times out, and a cut-off reply says so', async () => {
  const { service, models } = await chosenService();
  service.answer = () => {};
  await expect(models.current().ask({ ...HERO, timeoutMs: 50 })).rejects.toThrow('gave no answer');
  service.answer = (response) => response.end('{"choices":[{"message":{"content":"{"},"finish_reason":"length"}]}');
  expect(await models.current().ask(HERO)).toMatchObject({ text: '{', finished: false });
});

test('the model command chooses, reports, refuses and turns off', async () => {
  const service = await chatService();
  const { json, run, env } = maker();
  expect((await json('model')).value.choice).toEqual({ source: 'none' });

  env.PLAYSEED_MODEL_KEY = KEY;
  const { stdout, stderr } = await run(['model', 'remote', service.address, 'tiny']);
  expect(stdout).toContain(`sentences are sent to ${service.address}v1`);
  expect(stderr).toContain('Warning');
  expect(service.requests[0].key).toBe(`Bearer ${KEY}`);

  expect(await json('model', 'import', 'missing.gguf')).toMatchObject({
    status: 2,
    value: { error: { code: 'not-found' } },
  });
  expect((await json('doctor')).value.model).toMatchObject({ source: 'remote', model: 'tiny' });
  expect((await json('model', 'off')).value.choice).toEqual({ source: 'none' });
});
