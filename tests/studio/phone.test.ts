import { expect, test } from 'vitest';
import { lanAddresses } from '../../core/studio/lan-addresses.ts';
import { mount } from './mount.ts';

const onLoopback = () => mount(undefined, { phoneHosts: () => ['127.0.0.1'] });
const statusOf = (address, options) =>
  fetch(address, options).then(
    ({ status }) => status,
    () => 'closed',
  );

test('a phone can read that one game at its secret address, and nothing else', async () => {
  const { json, make } = onLoopback();
  const { addresses } = await json(
    'POST',
    `/games/${await make('a game called "Only Me" about a cat, 1 level')}/phone`,
  );
  const [address] = addresses;
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{22}\/$/);
  expect(await (await fetch(address.slice(0, -1))).text()).toContain('<title>Only Me</title>');
  for (const path of ['/', '/api/games', `/${'a'.repeat(22)}/`, 'api/games', 'data/', '..%2flibrary.sqlite']) {
    expect([path, await statusOf(new URL(path, address))]).toEqual([path, 404]);
  }
  for (const method of ['POST', 'PUT', 'DELETE']) expect(await statusOf(address, { method })).toBe(405);
});

test('a share ends when it is replaced or stopped, and the next keeps the port, so that saves are found', async () => {
  const { call, json, make } = onLoopback();
  const id = await make();
  const share = async () => new URL((await json('POST', `/games/${id}/phone`)).addresses[0]);
  const [first, second] = [await share(), await share()];
  expect([await statusOf(first), await statusOf(second), second.port]).toEqual([404, 200, first.port]);
  await call('DELETE', '/phone');
  expect(await statusOf(second)).toBe('closed');
});

test("a share ends with the studio's last window", async () => {
  const { call, json, make } = onLoopback();
  const events = await call('GET', '/events');
  const [address] = (await json('POST', `/games/${await make()}/phone`)).addresses;
  expect(await statusOf(address)).toBe(200);
  await events.body.cancel();
  await expect.poll(() => statusOf(address), { timeout: 30_000 }).toBe('closed');
});

test('with no network, the maker is told to join one', async () => {
  const { json, make } = mount(undefined, { phoneHosts: () => [] });
  expect((await json('POST', `/games/${await make()}/phone`)).error.message).toContain('no local network');
});

test('Wi-Fi is offered before a cable or a container, and a public address never', () => {
  const adapter = (address, more) => [{ address, family: 'IPv4', internal: false, mac: '3c:22:fb:00:00:01', ...more }];
  const adapters = {
    lo: adapter('127.0.0.1', { internal: true }),
    docker0: adapter('172.17.0.1'),
    eth0: adapter('192.168.1.4'),
    eth1: adapter('203.0.113.9'),
    wlan0: adapter('10.0.0.7'),
  };
  expect(lanAddresses(adapters)).toEqual(['10.0.0.7', '192.168.1.4', '172.17.0.1']);
});
