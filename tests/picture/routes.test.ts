import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { decodePng } from '../../assets-gen/png.ts';
import { promptFor } from '../../core/schema/image-service.ts';
import { mount } from '../studio/mount.ts';
import { startMockService } from './mock-service.ts';
import { decoded, spriteSheet } from './photos.ts';
import { blob } from './samples.ts';

const KEY = 'sk-made-up-4711';

test('a picture is kept once by its hash, shown, and forgotten', async () => {
  const { call, json } = mount();
  const first = await json('POST', '/drawings', { name: 'Blob', picture: blob() });
  await call('POST', '/drawings', { name: 'Stick', picture: blob(4, 30) });
  await call('POST', '/drawings', { name: 'Blob again', picture: blob() });
  const { pictures } = await json('GET', '/drawings');
  expect(pictures.map(({ name }) => name)).toEqual(['Blob again', 'Stick']);
  expect(pictures[0]).toMatchObject({ hash: first.hash, art: { own: blob() } });
  expect(decodePng(await (await call('POST', '/drawings/portrait', first.art)).bytes()).width).toBe(32);
  await call('DELETE', `/drawings/${first.hash}`);
  expect((await json('GET', '/drawings')).pictures).toHaveLength(1);
  expect((await call('POST', '/drawings', { name: 'Bad', picture: { ...blob(), colours: [] } })).status).toBe(400);
});

test('pixels are traced, and those that do not match their size are refused', async () => {
  const { call, json } = mount();
  const { pixels } = await decoded(await spriteSheet());
  expect(await json('POST', '/upload/drawing?width=64&height=32', pixels)).toMatchObject({
    grid: { columns: 4, rows: 2 },
  });
  for (const query of ['width=64&height=33', 'width=0&height=0', 'width=64&height=32&columns=99&rows=1', 'width=x']) {
    expect((await call('POST', `/upload/drawing?${query}`, pixels)).status, query).toBe(400);
  }
  expect((await call('POST', '/upload/drawing?width=2048&height=2048', new Uint8Array(17e6))).status).toBe(413);
  expect((await call('POST', '/games/none/rehearsal', { cast: 'hero', picture: blob() })).status).toBe(404);
});

describe('an image service', () => {
  let png = null;
  let mock = null;
  beforeEach(async () => {
    png = await spriteSheet();
    mock = await startMockService(png);
    return mock.close;
  });
  const wish = (more = {}) => ({ words: 'a  red\ndragon', api: 'openai', address: mock.address, ...more });

  test('hears nothing until asked, and then only the words and settings', async () => {
    const { json } = mount();
    expect(await json('GET', '/image-service')).toEqual({ choice: null });
    expect(await json('GET', '/image-service/task')).toEqual({ progress: null });
    expect(mock.requests).toEqual([]);
    const file = png.toString('base64');
    const pasted = { api: 'automatic1111', address: ` "http://${mock.address}/sdapi/v1/txt2img" `, key: 'ann:secret' };
    expect(await json('POST', '/image-service/task', wish(pasted))).toEqual({ file });
    expect(await json('POST', '/image-service/task', wish({ model: 'gpt-image-1', key: KEY }))).toEqual({ file });
    expect(await json('POST', '/image-service/task', wish())).toEqual({ file });
    const prompt = promptFor('a red dragon');
    expect(mock.requests[0]).toMatchObject({
      url: '/sdapi/v1/txt2img',
      authorization: `Basic ${btoa('ann:secret')}`,
      json: { prompt },
    });
    expect(mock.requests.slice(1)).toEqual(
      [{ model: 'gpt-image-1' }, { response_format: 'b64_json' }].map((more) => ({
        url: '/v1/images/generations',
        authorization: `Bearer ${KEY}`,
        json: { prompt, n: 1, size: '1024x1024', ...more },
      })),
    );
  });

  test('has its key kept apart, never answered, and sent to no other address', async () => {
    const { studio, call, json } = mount();
    const home = dirname(studio.library.store.path);
    const holders = () =>
      readdirSync(home).filter(
        (name) => statSync(join(home, name)).isFile() && readFileSync(join(home, name)).includes(KEY),
      );
    mock.paint = (_, send) => send({ error: { message: `Incorrect API key: ${KEY}` } }, 401);
    expect(await json('POST', '/image-service/task', wish({ key: KEY }))).toEqual({
      fault: 'wrong-key',
      reason: 'Incorrect API key: …',
    });
    expect(await json('GET', '/image-service')).toEqual({
      choice: { api: 'openai', address: `http://${mock.address}/v1`, model: '', hasKey: true },
    });
    expect(holders()).toEqual(['image-service-key.json']);
    const other = await startMockService(png);
    onTestFinished(other.close);
    await call('POST', '/image-service/task', wish({ address: other.address }));
    expect(other.requests).toMatchObject([{ authorization: undefined }]);
    await call('POST', '/image-service/task', wish({ key: KEY }));
    await call('DELETE', '/image-service');
    expect([holders(), await json('GET', '/image-service')]).toEqual([[], { choice: null }]);
  });

  test('may link to its own address, and to no other', async () => {
    const { json } = mount();
    const other = await startMockService(png);
    onTestFinished(other.close);
    const answerTo = (paint) => {
      mock.paint = (_, send) => paint(send);
      return json('POST', '/image-service/task', wish());
    };
    expect(await answerTo((send) => send({ data: [{ url: `http://${mock.address}/made/1.png` }] }))).toHaveProperty(
      'file',
    );
    const away = `http://${other.address}/made/1.png`;
    expect(await answerTo((send) => send({ data: [{ url: away }] }))).toMatchObject({ fault: 'elsewhere' });
    expect(await answerTo((send) => send({}, 307, { Location: away }))).toMatchObject({ fault: 'elsewhere' });
    expect(other.requests).toEqual([]);
  });

  test('fails in ways that can each be put in words', async () => {
    const { json } = mount();
    const faultOf = async (more?) => (await json('POST', '/image-service/task', wish(more))).fault;
    expect(await faultOf({ address: 'not an address' })).toBe('bad-address');
    expect(await faultOf({ key: 'khoá của tôi' })).toBe('bad-key');
    expect(await faultOf({ address: `${mock.address}/other` })).toBe('wrong-api');
    for (const [fault, ...answer] of [
      ['busy', {}, 429],
      ['refused', { error: { message: 'No.' } }, 400],
      ['no-picture', { data: [] }],
      ['no-picture', { data: [{ b64_json: btoa('hello') }] }],
      ['too-heavy', { data: [{ b64_json: 'A'.repeat(38e6) }] }],
    ]) {
      mock.paint = (_, send) => send(...answer);
      expect(await faultOf()).toBe(fault);
    }
    mock.close();
    expect(await faultOf()).toBe('no-answer');
  });

  test('shows its progress, and is interrupted by a cancel or the time limit', async () => {
    const { studio, call, json } = mount();
    const interrupts = () => mock.requests.filter(({ url }) => url.endsWith('/interrupt')).length;
    mock.paint = () => {};
    const painting = json('POST', '/image-service/task', wish({ api: 'automatic1111' }));
    await expect.poll(() => json('GET', '/image-service/task'), { timeout: 20_000 }).toEqual({ progress: 0.4 });
    await call('DELETE', '/image-service/task');
    expect([(await painting).error.code, interrupts()]).toEqual(['cancelled', 1]);
    expect(await studio.imageService.paint(wish({ api: 'automatic1111' }), 100)).toMatchObject({ fault: 'too-slow' });
    await expect.poll(interrupts, { timeout: 20_000 }).toBe(2);
  });
});
