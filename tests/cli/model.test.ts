import { expect, test } from 'vitest';
import { chatService } from '../model/support.ts';
import { heroOf, READING, RIDDLE } from '../studio/implied.ts';
import { maker } from './playseed.ts';

async function makerWithModel() {
  const [service, cli] = [await chatService(), maker({ engine: false })];
  expect((await cli.json('model', 'remote', service.address, 'tiny')).status).toBe(0);
  const reply = (content) => {
    service.requests.length = 0;
    service.answer = (response) =>
      response.end(
        JSON.stringify({
          choices: [{ message: { content }, finish_reason: 'stop' }],
          usage: { prompt_tokens: 600, completion_tokens: 50 },
        }),
      );
  };
  return { ...cli, service, reply };
}

test('make and try use the chosen model once, and say what it cost', async () => {
  const { run, json, make, service, reply } = await makerWithModel();
  reply(JSON.stringify(READING));
  const made = await make(RIDDLE);
  expect([heroOf(made), made.readBy, made.version, service.requests.length]).toEqual(['horse', 'model', 1, 1]);

  const usage = { model: 'tiny', calls: 1, promptTokens: 600, replyTokens: 50 };
  const { steps } = JSON.parse((await run(['try'], JSON.stringify({ text: RIDDLE }))).stdout);
  expect(steps).toMatchObject([{ ...made, id: 'unsaved', usage }]);
  const milliseconds = { phrasebook: expect.any(Number), model: expect.any(Number), merge: expect.any(Number) };
  expect((await json('model', 'runs')).value).toMatchObject([{ ...usage, subject: 'sentence', milliseconds }]);
});

test('--no-model sends nothing, and a useless reply leaves the same game and one line', async () => {
  const { run, json, service, reply } = await makerWithModel();
  reply('I would love to help!');
  const alone = (await json('make', RIDDLE, '--no-playtest', '--no-model')).value;
  await run(['try', '--no-model'], JSON.stringify({ text: RIDDLE }));
  expect(service.requests).toEqual([]);

  const { value, stderr, status } = await json('make', RIDDLE, '--no-playtest');
  expect([status, value]).toEqual([0, { ...alone, id: value.id }]);
  expect(stderr).toMatch(/read without it/);
});
