import { describe, expect, test } from 'vitest';
import { PLACES, SEASONS, VIEW_HEIGHT } from '../../assets-gen/look.ts';
import { paintBackdrop } from '../../assets-gen/scenery/backdrop.ts';
import { paintWeather } from '../../assets-gen/scenery/weather.ts';
import { drawBackdrop, fingerprint } from './stage.ts';

/** How many pixels differ between a column and the one to its right. */
function stepAfter({ width, height, pixels }, x) {
  let changed = 0;
  for (let y = 0; y < height; y++) if (pixels[y * width + x] !== pixels[y * width + ((x + 1) % width)]) changed++;
  return changed;
}

describe.each(PLACES)('%s', (place) => {
  const look = { place, season: 'summer', palette: 'natural' };
  const layers = paintBackdrop(look, 1);

  test('the seed alone decides the picture', () => {
    const print = (painted) => fingerprint(drawBackdrop(painted));
    expect(print(paintBackdrop(look, 2))).not.toBe(print(layers));
    // Painted afresh, and then from the inks that were kept.
    expect([1, 1].map((seed) => print(paintBackdrop(look, seed)))).toEqual([print(layers), print(layers)]);
  });

  test('a full sky comes first, then at least three layers from far to near', () => {
    const [sky, ...rest] = layers;
    expect([sky.y, sky.sink, sky.image.height, sky.image.pixels.includes(0)]).toEqual([0, 0, VIEW_HEIGHT, false]);
    const still = rest.filter(({ drift }) => drift === 0).map(({ parallax }) => parallax);
    expect(still.length).toBeGreaterThanOrEqual(3);
    expect(still).toEqual(still.toSorted());
  });

  test('no layer changes more where it wraps than it does elsewhere', () => {
    for (const { image } of layers) {
      const outline = { ...image, pixels: image.pixels.map((colour) => (colour ? 1 : 0)) };
      for (const picture of [image, outline]) {
        const steps = Array.from({ length: image.width }, (_, x) => stepAfter(picture, x));
        expect(steps.pop()).toBeLessThanOrEqual(Math.max(...steps));
      }
    }
  });

  test('whatever reaches the top of the view still does when the camera has risen', () => {
    const cutOff = layers.filter(({ image, y, sink }) => {
      const topRow = image.pixels.subarray(0, image.width).filter(Boolean).length;
      return y <= 0 && y + sink * 210 > 0 && topRow > 40;
    });
    expect(cutOff.map(({ parallax }) => parallax)).toEqual([]);
  });

  test('every season has weather, in square frames', () => {
    for (const season of SEASONS) {
      const fields = paintWeather({ ...look, season });
      expect(fields.length).toBeGreaterThan(0);
      for (const { sheet } of fields) {
        expect(sheet.width % sheet.height).toBe(0);
        expect(sheet.pixels.some(Boolean)).toBe(true);
      }
    }
  });
});
