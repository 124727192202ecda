import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../assets-gen/random.ts';
import { tracePicture } from '../../core/picture/trace/trace.ts';
import { COLOUR_MARKS, OwnPicture } from '../../core/schema/own-picture.ts';
import { MAX_FILE_BYTES, readHeader } from '../../core/schema/picture-file.ts';
import { clipArt, decoded, photograph, ROBOT, spriteSheet } from './photos.ts';

const trace = async (file, options?) => tracePicture(await decoded(await file), options);

function nameOf(hex) {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (most - least < 70) return most < 70 ? 'ink' : least > 235 ? 'white' : 'dull';
  if (most === green) return 'green';
  if (most === blue) return red > green ? 'purple' : 'blue';
  return green > red * 0.8 ? 'yellow' : green > blue + 30 ? 'orange' : 'red';
}

/** The first frame as rows of colour names, and how much of it each covers. */
function seen({ colours, frames: [{ rows }] }) {
  const cells = rows.map((row) => [...row].map((mark) => mark !== '.' && nameOf(colours[COLOUR_MARKS.indexOf(mark)])));
  const drawn = cells.flat().filter(Boolean);
  const runsIn = (row) => rows.at(row).split('.').filter(Boolean).length;
  return { cells, runsIn, share: (name) => drawn.filter((each) => each === name).length / drawn.length };
}

describe('a photograph of a drawing', () => {
  test('loses its table, shadow, specks and signature, and has flat, lively colours', async () => {
    const { sort, choices } = await trace(photograph(['monster']));
    expect([sort, choices.length]).toEqual(['paper', 1]);
    const { share, cells } = seen(choices[0]);
    expect(share('green')).toBeGreaterThan(0.5);
    for (const part of ['purple', 'orange', 'red', 'white', 'ink']) expect(share(part), part).toBeGreaterThan(0.015);
    expect(share('dull')).toBeLessThan(0.03);
    expect(cells.length).toBeGreaterThanOrEqual(28);
    expect(choices[0].detail.length).toBeGreaterThan(52);
  });

  test.each([
    ['lined', { ruling: 'lined', table: '#444a55' }],
    ['squared', { ruling: 'squared', shadow: 0.4 }],
  ])('in pencil on %s paper stays white inside an outline that does not meet, on four thin legs', async (_, scene) => {
    const { choices } = await trace(photograph(['cat'], scene));
    const { share, runsIn, cells } = seen(choices[0]);
    expect(share('white')).toBeGreaterThan(0.6);
    expect(share('white') + share('ink')).toBeGreaterThan(0.98);
    expect(runsIn(-3)).toBe(4);
    expect(Math.abs(cells[0].length / cells.length - 1.13)).toBeLessThan(0.15);
  });

  test('of two figures, on a table as pale as the paper, offers each', async () => {
    const { choices } = await trace(photograph(['monster', 'girl'], { table: '#d8d6d2', tilt: -3 }));
    expect(choices.map((choice) => seen(choice).share('green') > 0.4)).toEqual([true, false]);
  });

  test('of a blank page finds nothing', async () => {
    expect((await trace(photograph([], { ruling: 'lined' }))).choices).toEqual([]);
  });
});

test.each(['none', '#ffffff', '#123a5a'])(
  'a grey robot on %s keeps its grey and its white eyes',
  async (background) => {
    const { sort, choices } = await trace(clipArt(ROBOT, background));
    expect(sort).toBe(background === 'none' ? 'cut-out' : 'paper');
    const { share, cells } = seen(choices[0]);
    expect(share('dull')).toBeGreaterThan(0.5);
    expect(share('white')).toBeGreaterThan(0.01);
    expect(share('red')).toBeGreaterThan(0.03);
    // Its legs are so close that their outlines may meet.
    const row = cells.at(-3);
    expect(row.filter((cell, at) => cell === 'dull' && row[at - 1] !== 'dull')).toHaveLength(2);
  },
);

test('a photograph with nothing plain in it becomes a round badge', async () => {
  const random = createRandom(1);
  const blots = Array.from(
    { length: 900 },
    () =>
      `<circle cx="${random.int(0, 400)}" cy="${random.int(0, 400)}" r="${random.int(8, 26)}" fill="hsl(${random.int(0, 359)} 60% 50%)"/>`,
  );
  const { sort, choices } = await trace(clipArt(blots.join(''), '#468'));
  const { cells } = seen(choices[0]);
  expect([sort, cells[0][0], Boolean(cells[15][15])]).toEqual(['round', false, true]);
});

describe('a sprite sheet', () => {
  test.each([{ zoom: 4 }, { zoom: 2, background: '#ff00ff' }, { zoom: 5.5, background: '#ffffff' }])(
    'as %o has its grid guessed and its very pixels',
    async (saved) => {
      const plain = await trace(spriteSheet());
      expect(plain).toMatchObject({ sort: 'pixels', grid: { columns: 4, rows: 2 } });
      expect(plain.choices[0].frames.map(({ row }) => row)).toEqual([0, 0, 0, 0, 1, 1, 1, 1]);
      expect(plain.choices[0].colours.toSorted()).toEqual([
        '#202030',
        '#3b7be8',
        '#40406a',
        '#c8cede',
        '#ee3b3f',
        '#ffffff',
      ]);
      // On white, the visor is open to the background, and goes with it.
      const shapes = ({ choices }) =>
        choices[0].frames.map(({ rows }) => (saved.background === '#ffffff' ? rows.length : rows));
      expect(shapes(await trace(spriteSheet(saved)))).toEqual(shapes(plain));
    },
  );

  test('takes the grid that the maker gives, and one sprite is no sheet', async () => {
    expect((await trace(spriteSheet(), { grid: { columns: 2, rows: 1 } })).choices[0].frames).toHaveLength(2);
    expect((await trace(spriteSheet({ columns: 1, rows: 1, zoom: 8 }))).grid).toEqual({ columns: 1, rows: 1 });
  });

  test('with uneven margins is cut at its gutters', async () => {
    const padded = sharp(await spriteSheet({ rows: 1 }))
      .extend({ left: 23, background: '#0000' })
      .png()
      .toBuffer();
    const { grid, choices } = await trace(padded);
    expect(grid).toEqual({ columns: 4, rows: 1 });
    expect(choices[0].frames[0].rows[0]).toHaveLength(8);
  });
});

test('any pixels, of any shape, give sound pictures or none', () => {
  const random = createRandom(3);
  const fills = [
    () => 0,
    () => 0xff3366cc,
    () => 0xff000000 + random.int(0, 0xffffff),
    () => random.int(0, 0xffffffff),
  ];
  for (const [width, height] of [
    [1, 1],
    [1, 300],
    [300, 2],
    [7, 5],
    [70, 40],
  ]) {
    for (const fill of fills) {
      for (const options of [{}, { round: true }, { grid: { columns: 16, rows: 16 } }]) {
        const pixels = Uint32Array.from({ length: width * height }, fill);
        for (const { frames, ...rest } of tracePicture({ width, height, pixels }, options).choices) {
          const used = frames.slice(0, 24).map(({ rows }) => ({ action: 'idle', rows }));
          expect(OwnPicture.safeParse({ ...rest, motion: 'walk', frames: used }).error).toBeUndefined();
        }
      }
    }
  }
});

describe('a header', () => {
  test.each(['png', 'jpeg', 'webp', 'gif'])('of a %s gives its size', async (type) => {
    expect(
      readHeader(
        await sharp(await spriteSheet())
          .toFormat(type)
          .toBuffer(),
      ),
    ).toEqual({ type, width: 64, height: 32 });
  });

  test('names what is wrong with a file, with no pixels to go by', async () => {
    const claiming = async (width, height) => {
      const head = (await spriteSheet()).subarray(0, 33);
      head.writeUInt32BE(width, 16);
      head.writeUInt32BE(height, 20);
      return readHeader(head);
    };
    expect(await claiming(8000, 8000)).toMatchObject({ width: 8000 });
    expect(await claiming(8001, 8000)).toBe('too-many-pixels');
    expect(await claiming(0, 10)).toBe('damaged');
    expect(readHeader(Buffer.alloc(MAX_FILE_BYTES + 1))).toBe('too-heavy');
    expect(readHeader(Buffer.from('ffd8ffe0', 'hex'))).toBe('damaged');
    expect(readHeader(Buffer.from('\0\0\0\x18ftypheic'))).toBe('heif');
    for (const text of ['', '%PDF-1.7', '<svg width="9" height="9"/>'])
      expect(readHeader(Buffer.from(text))).toBe('not-a-picture');
  });
});
