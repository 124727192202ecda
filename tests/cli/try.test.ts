import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { CAT, COMMAND, GIRAFFE, maker } from './playseed.ts';

const line = (text, tweaks) => JSON.stringify({ text, tweaks });

async function rowsFor(input, ...args) {
  const { run, folder } = maker({ engine: false });
  const { stdout, status } = await run(['try', ...args], input);
  expect(status).toBe(0);
  expect(readdirSync(folder)).toEqual([]);
  return stdout.split('\n').filter(Boolean).map(JSON.parse);
}

test('try describes the game that make would save', async () => {
  const [{ steps }] = await rowsFor(line(GIRAFFE), '--no-model');
  expect(steps).toEqual([{ ...(await maker().make()), id: 'unsaved' }]);
});

test('a byte-order mark, Windows line ends, blank lines and extra keys change nothing', async () => {
  const clean = await rowsFor(`${line(GIRAFFE)}\n${line(CAT)}\n`, '--seed', '5');
  expect(clean.map(({ steps }) => steps[0].seed)).toEqual([5, 5]);
  const saved = `\ufeff${line(GIRAFFE, null)}\r\n\r\n \t\r\n${JSON.stringify({ label: 1, text: CAT })}`;
  expect(await rowsFor(saved, '--seed', '5')).toEqual(clean);
});

test('a bad line gets its own error row, and the rest go on', async () => {
  const lines = ['{"text": ', '{"txt": "a cat"}', line('a cat', 'faster'), line(''), line('a cat\u2028in a cave')];
  const rows = await rowsFor(Buffer.concat([Buffer.from(`${line('mèo')}\n`, 'latin1'), Buffer.from(lines.join('\n'))]));
  expect(rows.map(({ error, steps }) => error?.code ?? steps[0].place)).toEqual([
    ...Array(4).fill('bad-input'),
    'empty-sentence',
    'cave',
  ]);
  expect(rows[3].error.message).toMatch(/^Line 4 .*at tweaks/s);
});

test('tweaks build on each other, and one that changes nothing makes no version', async () => {
  const [{ steps }] = await rowsFor(line(CAT, ['nhanh hơn', 'thêm cáo', 'xyzzq', 'hoàn tác']));
  expect(steps.map(({ version }) => version)).toEqual([1, 2, 3, 3, 2]);
  expect(steps[2].cast).toContainEqual(steps[1].cast[0]);
  expect(steps[2].changes).toContainEqual(expect.objectContaining({ from: null, to: 'Cáo' }));
  expect(steps[3]).toMatchObject({ cast: steps[2].cast, changes: [], notes: [{ code: 'not-understood' }] });
  expect(steps[4].cast).toEqual(steps[1].cast);
});

test('a line is answered before the next is sent, and a reader may leave early', async () => {
  const { folder, env } = maker({ engine: false });
  const child = spawn(process.execPath, [COMMAND, 'try'], { cwd: folder, env: { ...process.env, ...env } });
  const said = text(child.stderr);
  child.stdin.write(`${line(GIRAFFE)}\n`);
  const [first] = await once(createInterface({ input: child.stdout }), 'line');
  expect(JSON.parse(first).steps).toHaveLength(1);
  child.stdout.destroy();
  child.stdin.end(`${line(CAT)}\n`);
  expect((await once(child, 'exit'))[0]).toBe(0);
  expect(await said).not.toContain('EPIPE');
});
