import { describe, expect, test } from 'vitest';
import { channels } from '../../assets-gen/image.ts';
import { PALETTES, PLACES, SEASONS } from '../../assets-gen/look.ts';
import { gradeSprite } from '../../assets-gen/palette/grade.ts';
import { themeFor } from '../../assets-gen/palette/theme.ts';
import { paintBackdrop } from '../../assets-gen/scenery/backdrop.ts';
import { paintTerrain } from '../../assets-gen/scenery/terrain.ts';
import { paintWeather } from '../../assets-gen/scenery/weather.ts';
import { swept } from '../sweep.ts';
import { CAST, difference, pairs, standsOut } from './judging.ts';
import { drawBackdrop, drawProps, drawTiles, LEVEL } from './stage.ts';

function coloursOf(look) {
  const { tiles, props } = paintTerrain(look, 1, [LEVEL]);
  const images = [
    tiles,
    props,
    ...paintBackdrop(look, 1).map(({ image }) => image),
    ...paintWeather(look).map(({ sheet }) => sheet),
    ...CAST.map(({ sprite }) => gradeSprite(sprite.sheet, look)),
  ];
  const colours = new Set(Object.values(themeFor(look)));
  for (const { pixels } of images) {
    for (let index = 0; index < pixels.length; index++)
      if (pixels[index] !== pixels[index - 2]) colours.add(pixels[index]);
  }
  colours.delete(0);
  return [...colours];
}

describe.each(swept(PLACES, 4))('%s', (place) => {
  const seed = PLACES.indexOf(place);
  const behindActors = (look, terrain) => drawProps(drawBackdrop(paintBackdrop(look, seed)), terrain, LEVEL);

  function tooAlike(field, values) {
    const frames = values.map((value) => {
      const look = { place, season: 'summer', palette: 'natural', [field]: value };
      const terrain = paintTerrain(look, seed, [LEVEL]);
      return { value, frame: drawTiles(behindActors(look, terrain), terrain, LEVEL) };
    });
    return pairs(frames)
      .map(([first, second]) => [first.value, second.value, difference(first.frame, second.frame)])
      .filter(([, , share]) => share < 0.2);
  }

  test('any two seasons differ in at least a fifth of the picture', () => {
    expect(tooAlike('season', SEASONS)).toEqual([]);
  });

  test('any two palettes differ in at least a fifth of the picture', () => {
    expect(tooAlike('palette', PALETTES)).toEqual([]);
  });

  test('heroes, enemies and pickups stand out in greyscale in every season and palette', () => {
    // Props stand in the same places in every look, so the tiles need painting only once.
    const { levels } = paintTerrain({ place, season: 'summer', palette: 'natural' }, seed, [LEVEL]);
    const lost = SEASONS.flatMap((season) =>
      PALETTES.flatMap((palette) => {
        const look = { place, season, palette };
        const frame = behindActors(look, { ...paintTerrain(look, seed, []), levels });
        return CAST.filter(({ sprite }) => !standsOut(sprite, gradeSprite(sprite.sheet, look), frame)).map(
          ({ name }) => `${name}, ${season}, ${palette}`,
        );
      }),
    );
    expect(lost).toEqual([]);
  });
});

test('the contrast measure fails a black cat at night that has not been graded', () => {
  const frame = drawBackdrop(paintBackdrop({ place: 'forest', season: 'summer', palette: 'night' }, 1));
  const { sprite } = CAST.find(({ name }) => name === 'black cat');
  expect(standsOut(sprite, sprite.sheet, frame)).toBe(false);
});

describe('limited palettes, across scenery, weather, sprites and theme', () => {
  const everywhere = (palette) =>
    [...new Set(PLACES.flatMap((place, index) => coloursOf({ place, season: SEASONS[index % 4], palette })))].map(
      channels,
    );

  test('handheld is exactly four greens', () => {
    const colours = everywhere('handheld');
    expect(colours).toHaveLength(4);
    expect(colours.filter(([red, green, blue]) => green <= red || green <= blue)).toEqual([]);
  });

  test('retro is exactly sixteen colours', () => {
    expect(everywhere('retro')).toHaveLength(16);
  });

  test('mono is only greys', () => {
    expect(everywhere('mono').filter(([red, green, blue]) => red !== green || green !== blue)).toEqual([]);
  });
});
