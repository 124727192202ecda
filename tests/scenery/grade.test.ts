import { expect, test } from 'vitest';
import { channels, createImage, rgba } from '../../assets-gen/image.ts';
import { PALETTES } from '../../assets-gen/look.ts';
import { gradeSprite } from '../../assets-gen/palette/grade.ts';
import { themeFor } from '../../assets-gen/palette/theme.ts';
import { grey } from './contrast.ts';

const lookIn = (palette) => ({ place: 'meadow', season: 'summer', palette });

test.each(PALETTES)('%s keeps the size and alpha of a sprite, and leaves the original alone', (palette) => {
  const colours = [0, rgba(200, 40, 40), rgba(40, 200, 40, 128), rgba(20, 20, 30, 9), rgba(0, 0, 0), 0];
  const image = createImage(3, 2);
  image.pixels.set(colours);
  const { width, height, pixels } = gradeSprite(image, lookIn(palette));
  expect([width, height, ...pixels.map((colour) => colour >>> 24)]).toEqual([3, 2, 0, 255, 128, 9, 255, 0]);
  expect([...image.pixels]).toEqual(colours);
});

test.each(PALETTES.filter((palette) => palette !== 'handheld' && palette !== 'mono'))(
  'under %s, red stays red, green green and blue blue',
  (palette) => {
    const image = createImage(3, 1);
    image.pixels.set([rgba(220, 60, 60), rgba(70, 180, 70), rgba(60, 110, 230)]);
    const strongest = [...gradeSprite(image, lookIn(palette)).pixels].map((colour) => {
      const light = channels(colour).slice(0, 3);
      return light.indexOf(Math.max(...light));
    });
    expect(strongest).toEqual([0, 1, 2]);
  },
);

test.each(PALETTES)('the text colours of %s are readable on its ink', (palette) => {
  const { ink, paper, accent, muted } = themeFor(lookIn(palette));
  for (const text of [paper, accent, muted]) expect(grey(text) - grey(ink)).toBeGreaterThan(45);
});
