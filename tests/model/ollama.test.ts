import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { testModelPath } from '../../build/test-model.ts';
import { installedModels } from '../../core/model/ollama/installed.ts';
import { PrivateOllama } from '../../core/model/ollama/server.ts';
import { scratchFolder } from '../build/scratch.ts';
import { IS_SWEEP } from '../sweep.ts';
import { noRealModel, openRealModel } from './real-model.ts';
import { HERO, modelsIn, PATIENCE, processes, processesOf } from './support.ts';

/** Its grammar allows no end for thousands of tokens. */
const ENDLESS = {
  ...HERO,
  schema: { type: 'array', items: { enum: ['fox', 'cat', 'dog'] }, minItems: 900 },
  maxTokens: 3500,
};
const never = new AbortController().signal;

let real = null;
beforeEach(async ({ skip }) => {
  skip(Boolean(noRealModel), noRealModel);
  real ??= await openRealModel();
});
afterEach(() => vi.unstubAllEnvs());
afterAll(() => real?.close());

const pidOf = (role) => processesOf(real.home).find((each) => each.role === role).pid;
const untilGone = () => expect.poll(() => processesOf(real.home), PATIENCE).toEqual([]);
const expectAnAnswer = async (model = real.model) =>
  expect(['fox', 'cat', 'dog']).toContain(JSON.parse((await model.ask(HERO)).text).hero);
const shortly = () => new Promise((resolve) => setTimeout(resolve, 1000));

describe('an imported file', () => {
  test('gives the same reply twice, held to the schema, with its tokens and times', async () => {
    const question = { ...HERO, schema: { ...HERO.schema, properties: { hero: { enum: ['cáo tuyết', 'mèo mướp'] } } } };
    const reply = await real.model.ask(question);
    expect(['cáo tuyết', 'mèo mướp']).toContain(JSON.parse(reply.text).hero);
    expect(reply.finished).toBe(true);
    expect(Math.min(reply.promptTokens, reply.replyTokens, reply.milliseconds.reply)).toBeGreaterThan(0);
    expect((await real.model.ask(question)).text).toBe(reply.text);
  });

  test('says when a reply was cut off', async () => {
    expect(await real.model.ask({ ...ENDLESS, maxTokens: 5 })).toMatchObject({ finished: false, replyTokens: 5 });
  });

  test('refuses a prompt that is too long, instead of dropping its start', async () => {
    await expect(real.model.ask({ ...HERO, prompt: 'a fox, '.repeat(2000) })).rejects.toThrow(/context length/);
  });

  test('stays chosen when the next file is cut short, of which no copy is kept', async () => {
    const before = real.models.status();
    const half = join(scratchFolder(), 'half.gguf');
    writeFileSync(half, readFileSync(testModelPath()).subarray(0, 20e6));
    await expect(real.models.chooseFile(half)).rejects.toThrow(/half\.gguf/);
    expect(real.models.status()).toMatchObject({ choice: before.choice, storedBytes: before.storedBytes });
  });
});

describe('the private Ollama', () => {
  // There is one slot, so the next answer comes only if the endless one has really stopped.
  test('stops writing on a cancel and on a time-out', async () => {
    const stopper = new AbortController();
    const asked = real.model.ask({ ...ENDLESS, signal: stopper.signal });
    await shortly();
    stopper.abort();
    await expect(asked).rejects.toMatchObject({ code: 'cancelled' });
    await expect(real.model.ask({ ...ENDLESS, timeoutMs: 1000 })).rejects.toThrow('no answer in 1 seconds');
    await expectAnAnswer();
  });

  test.each(['runner', 'server'])('fails the question when its %s crashes, and answers the next', async (role) => {
    await expectAnAnswer();
    const runner = pidOf('runner');
    const asked = real.model.ask(ENDLESS);
    await shortly();
    process.kill(pidOf(role), 'SIGKILL');
    await expect(asked).rejects.toMatchObject({ code: 'model-failed' });
    await expectAnAnswer();
    expect(
      processesOf(real.home)
        .map(({ role }) => role)
        .sort(),
    ).toEqual(['runner', 'server']);
    expect(pidOf('runner')).not.toBe(runner);
  });

  test("keeps to loopback and its own folder, with the cloud off, whatever the maker's own settings", async () => {
    const [folder, theirs] = [scratchFolder(), scratchFolder()];
    for (const name of ['HOME', 'OLLAMA_MODELS']) vi.stubEnv(name, theirs);
    vi.stubEnv('OLLAMA_NO_CLOUD', '0');
    const server = new PrivateOllama(folder);
    onTestFinished(() => server.stop());
    const address = await server.address(never);
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(await (await fetch(`${address}/api/status`)).json()).toMatchObject({ cloud: { disabled: true } });
    expect(readdirSync(theirs)).toEqual([]);
    expect(existsSync(join(folder, '.ollama'))).toBe(true);
  });

  test('is started by warming, and closing ends it, its runner and a question under way', async () => {
    await real.models.close();
    await untilGone();
    const { models, close } = modelsIn(real.home);
    const model = models.current();
    expect(processesOf(real.home)).toEqual([]);
    const warming = models.warm(HERO.system);
    expect(models.warm(HERO.system)).toBe(warming);
    await warming;
    expect(processesOf(real.home)).toHaveLength(2);

    const asked = expect(model.ask(ENDLESS)).rejects.toMatchObject({ code: 'cancelled' });
    await close();
    await asked;
    await expect(model.ask(HERO)).rejects.toMatchObject({ code: 'cancelled' });
    await untilGone();
  });
});

describe('when Playseed is killed outright,', () => {
  async function startOwner() {
    await real.models.close();
    const script = `
      const { openModels } = await import(${JSON.stringify(new URL('real-model.ts', import.meta.url))});
      await openModels(process.argv[1]).models.warm('Hello');
      console.log('warm');`;
    const owner = spawn(process.execPath, ['--input-type=module', '-e', script, real.home]);
    onTestFinished(() => void owner.kill('SIGKILL'));
    await once(owner.stdout, 'data');
    expect(processesOf(real.home)).toHaveLength(2);
    return owner;
  }

  test('its Ollama and runner end too', async () => {
    (await startOwner()).kill('SIGKILL');
    await untilGone();
  });

  test('and its guard with it, the next start ends them, but never those of a Playseed that runs', async () => {
    const owner = await startOwner();
    const theirs = processesOf(real.home);
    const server = new PrivateOllama(join(real.home, 'ollama'));
    onTestFinished(() => server.stop());
    const startAndStop = () => server.address(never).then(() => server.stop());
    await startAndStop();
    await expect.poll(() => processesOf(real.home), PATIENCE).toEqual(theirs);

    // Frozen, the server cannot notice that nobody reads its log.
    process.kill(-pidOf('server'), 'SIGSTOP');
    process.kill(
      processes().find(({ command }) => command.endsWith(`playseed-guard ${pidOf('server')}`)).pid,
      'SIGKILL',
    );
    owner.kill('SIGKILL');
    await once(owner, 'exit');
    expect(processesOf(real.home)).toEqual(theirs);
    await startAndStop();
    await untilGone();
  });
});

test.runIf(IS_SWEEP)('an Ollama that the maker runs is listed, used, and left running', async () => {
  await real.models.close();
  const theirs = new PrivateOllama(join(real.home, 'ollama'));
  onTestFinished(() => theirs.stop());
  const address = await theirs.address(never);
  const [{ name }] = await installedModels(address);

  const { models, close, home } = modelsIn();
  await expect(models.chooseOllama(address, 'llama9')).rejects.toThrow(`has no model "llama9". It has: ${name}`);
  await models.chooseOllama(` ${address.replace('http://', '')}/api/ `, name.toUpperCase());
  expect(models.status().choice).toEqual({ source: 'ollama', address, model: name });
  await expectAnAnswer(models.current());
  expect(readdirSync(home)).not.toContain('ollama');
  await close();
  expect(await installedModels(address)).toHaveLength(1);
});
