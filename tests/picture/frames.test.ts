import { expect, test } from 'vitest';
import { OwnPicture } from '../../core/schema/own-picture.ts';
import * as pads from '../../renderer/components/drawing/editor/pad.ts';
import { guessMotion, guessRows, mirrored, thinned } from '../../renderer/components/drawing/frames.ts';

const rowsOf = (pad) => pads.drawnOn(pad).frames.map(({ rows }) => rows.join(' '));

test('a stroke leaves no gaps and stops at the edge, and a fill stays inside it', () => {
  const line = pads.stroked(pads.blankPad(4), [-2, -2], [9, 9], '#111111');
  expect(rowsOf(pads.filled(line, [3, 0], '#222222'))).toEqual(['0111 .011 ..01 ...0']);
  expect(pads.stroked(line, [1, 1], [1, 1], '#111111')).toBe(line);
});

test('frames are copied, flipped together, and left out when empty', () => {
  const two = pads.withFrameAdded(pads.stroked(pads.blankPad(2), [0, 0], [0, 0], '#111111'));
  expect(rowsOf(pads.flipped(two))).toEqual(['.0 ..', '.0 ..']);
  const rubbed = pads.stroked(two, [0, 0], [0, 0], '');
  expect(OwnPicture.parse({ ...pads.drawnOn(rubbed), motion: 'hop' }).frames).toHaveLength(1);
  expect(pads.drawnOn(pads.withFrameRemoved(pads.withFrameRemoved(two)))).toBeUndefined();
});

test('a long sheet is thinned evenly, and keeps its short moves whole', () => {
  const move = (action, length) => Array.from({ length }, (_, at) => ({ action, rows: [`${at}`] }));
  const kept = thinned([...move('idle', 4), ...move('run', 40)]).map(({ rows }) => Number(rows[0]));
  expect(kept).toEqual([0, 1, 2, 3, ...Array.from({ length: 20 }, (_, at) => at * 2)]);
});

test('rows and motions are guessed', () => {
  const sheet = (...rows) => ({ frames: rows.map((row) => ({ row })) });
  expect(guessRows(sheet(0, 0, 0), false)).toEqual(['run']);
  expect(guessRows(sheet(0, 0, 2, 2), false)).toEqual(['idle', 'unused', 'run']);
  expect(['00000', '0...0', '0.0.0'].map((legs) => guessMotion(['00000', legs]))).toEqual(['hop', 'walk', 'trot']);
});

test('a picture that faces left is turned round at both its sizes', () => {
  const turned = mirrored({ frames: [{ action: 'idle', rows: ['01.'] }], detail: ['001...'] });
  expect(turned).toEqual({ frames: [{ action: 'idle', rows: ['.10'] }], detail: ['...100'] });
});
