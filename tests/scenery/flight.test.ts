import { describe, expect, test } from 'vitest';
import { FLIGHT_HAZE, paintStrata } from '../../assets-gen/flight/paint.ts';
import { routesOver } from '../../assets-gen/flight/routes.ts';
import { PALETTES, PLACES, SEASONS } from '../../assets-gen/look.ts';
import { paintOverhead } from '../../assets-gen/overhead/paint.ts';
import { gradeSprite } from '../../assets-gen/palette/grade.ts';
import { paintFlightView } from '../../core/pack/action-posters.ts';
import { CAST, difference, pairs, standsOut } from './judging.ts';

const viewOf = (place, season, palette, form = 'upward') =>
  paintFlightView({ look: { place, season, palette }, seed: 1, form, levels: [{}] });

describe.each(PLACES)('a flight over %s', (place) => {
  test('shows the cast over the land and clouds, under every palette', () => {
    const faults = [];
    for (const [index, palette] of PALETTES.entries()) {
      const look = { place, season: SEASONS[index % SEASONS.length], palette };
      const view = viewOf(place, look.season, palette);
      for (const { name, sprite } of CAST)
        if (!standsOut(sprite, gradeSprite(sprite.sheet, look), view))
          faults.push(`${look.season} ${palette}: ${name}`);
    }
    expect(faults).toEqual([]);
  });

  test.each(['upward', 'sideways'])('fills the view going %s, in no more colours than a strict palette has', (form) => {
    const colours = new Set(viewOf(place, 'summer', 'handheld', form).pixels);
    expect(colours.size).toBeLessThanOrEqual(4);
    expect([...colours].filter((colour) => colour >>> 24 !== 255)).toEqual([]);
  });

  test('has drifters at two speeds or more, none of them blank', () => {
    const strata = paintStrata({ place, season: 'summer', palette: 'natural' });
    expect(new Set(strata.map(({ speed }) => speed)).size).toBeGreaterThanOrEqual(2);
    for (const { pixels } of strata.flatMap(({ pictures }) => pictures)) expect(pixels.some(Boolean)).toBe(true);
  });

  test('has another land for each of three levels, whose ends join like any two rows', () => {
    const routes = routesOver(place, 1, 5);
    expect(new Set(routes.map(String)).size).toBe(3);
    const look = { place, season: 'summer', palette: 'natural' };
    for (const rows of routes) {
      const { maps, floor } = paintOverhead(look, 1, [rows, [...rows, ...rows]], FLIGHT_HAZE);
      expect((rows.length * 16) % floor.height).toBe(0);
      expect([...maps[1].tiles]).toEqual([...maps[0].tiles, ...maps[0].tiles]);
    }
  });
});

test('no two places look alike from the air', () => {
  const views = PLACES.map((place) => ({ place, view: viewOf(place, 'summer', 'natural') }));
  const alike = pairs(views).filter(([first, second]) => difference(first.view, second.view) < 0.4);
  expect(alike.map((pair) => pair.map(({ place }) => place).join())).toEqual([]);
});
