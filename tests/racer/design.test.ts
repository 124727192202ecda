import { expect, test } from 'vitest';
import { PLACES } from '../../assets-gen/look.ts';
import { createRandom } from '../../assets-gen/random.ts';
import { paintRoad } from '../../assets-gen/road/paint.ts';
import { playHash } from '../../core/hash.ts';
import { LAP, roadOf, START_LINE } from '../../core/kinds/racer/road.ts';
import { actorsOfSort } from '../../core/kinds/racer/stock.ts';
import { RACER_STYLE } from '../../core/kinds/racer/style.ts';
import { paintStartLine } from '../../core/pack/road-scenery.ts';
import { gradedSprite } from '../../core/pack/sprite.ts';
import { countCast } from '../../core/summary.ts';
import { validate } from '../../core/validate.ts';
import { drawBrief } from '../../evals/draw-brief.ts';
import { memberOf } from '../arcade/games.ts';
import { assign, edited, set, swap } from '../edit/games.ts';
import { randomEdit } from '../edit/random-edit.ts';
import { swept } from '../sweep.ts';
import { racer, wish } from './races.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const jobsOf = ({ cast }) =>
  cast.filter(({ role }) => role === 'enemy').map(({ art, components }) => [art.id, components.motorist.races]);

test('with nothing said, a racing car starts behind five others on three different tracks with traffic', () => {
  const game = racer();
  expect(memberOf(game, 'hero').art.id).toBe('race-car');
  expect(new Set(game.levels.map(({ idea }) => idea)).size).toBe(3);
  expect(memberOf(game, 'boss')).toBeUndefined();
  for (const level of game.levels) {
    const hero = level.actors.find(({ id }) => id === 'hero');
    expect(actorsOfSort(game, level, 'rival').filter(({ x }) => x > hero.x && x < START_LINE)).toHaveLength(5);
    expect(actorsOfSort(game, level, 'traffic').length).toBeGreaterThan(5);
  }
});

test.each([
  ['fire-truck', 'city', 'wheels'],
  ['motorcycle', 'city', 'saddle'],
  ['turtle', 'beach', 'kart'],
  ['pizza', 'city', 'kart'],
  ['horse', 'meadow', 'feet'],
  ['rocket', 'space', 'air'],
  ['shark', 'underwater', 'air'],
])('a hero who becomes a %s in the %s travels by %s', (id, place, travels) => {
  const { game } = edited(racer({ hero: wish('cat'), place, levels: 1 }), swap('hero', id));
  expect(memberOf(game, 'hero').components.seat).toEqual({ travels });
});

test('buses are traffic unless the hero is one, and a swap keeps each at its job', () => {
  const game = racer({ levels: 1, enemies: [wish('bus'), wish('turtle')] });
  expect(jobsOf(game)).toEqual([
    ['turtle', true],
    ['bus', false],
  ]);
  expect(jobsOf(racer({ levels: 1, hero: wish('bus'), enemies: [wish('bus')] }))[0]).toEqual(['bus', true]);
  const swapped = edited(game, swap('enemy-1', 'truck'), swap('enemy-2', 'cow')).game;
  expect(jobsOf(swapped)).toEqual([
    ['truck', true],
    ['cow', false],
  ]);
});

test('speed and harm follow the job and the difficulty, not the picture, unless the maker set them', () => {
  const dutiesOf = ({ cast }) =>
    cast.flatMap(({ components: { motorist, harm } }) => (motorist ? { ...motorist, ...harm } : []));
  const buses = (difficulty) => racer({ levels: 1, hero: wish('bus'), difficulty });
  const game = buses(1);
  expect(dutiesOf(edited(buses(5), set('difficulty', 1)).game)).toEqual(dutiesOf(game));
  const job = (cast, value) => ({ op: 'choose', cast, component: 'motorist', parameter: 'races', value });
  const [rival, , traffic] = dutiesOf(game);
  const { game: traded } = edited(
    game,
    job('enemy-1', false),
    job('enemy-3', true),
    assign('enemy-2.motorist.speed', 99),
  );
  expect(dutiesOf(traded)).toEqual([traffic, { ...rival, speed: 99 }, rival, traffic]);
});

test('counts and laps are as asked, and a harder game has more in the way', () => {
  const game = racer({
    laps: 5,
    enemies: [wish('turtle', 20)],
    pickups: [wish('gem', 200)],
    hazards: [wish('rock', 7)],
  });
  expect(['enemy-1', 'pickup-1', 'hazard-1'].map((id) => countCast(game).get(id))).toEqual([20, 200, 7]);
  expect(memberOf(game, 'race').components.race.laps).toBe(5);
  const harder = edited(racer(), set('difficulty', 5)).game;
  expect(countCast(harder).get('hazard-1')).toBeGreaterThan(countCast(racer()).get('hazard-1'));
});

test.each(swept(seeds(40), 4))('brief %i makes tracks that can be driven, and is finished once and for all', (seed) => {
  const game = racer(drawBrief(seed, 'racer'), seed);
  expect(validate(game)).toEqual([]);
  const lock = memberOf(game, 'hero').components.drive.steerPercent / 100;
  for (const level of game.levels) {
    const road = roadOf(level);
    const sections = Array.from({ length: LAP / 16 }, (_, column) => ({ column, ...road(column * 16 + 8) }));
    const slopes = sections.map(({ middle }, column) => Math.abs(road(column * 16 + 24).middle - middle) / 16);
    expect(Math.max(...slopes)).toBeLessThan(lock * 0.8);
    expect(Math.max(...slopes)).toBeGreaterThan(0.1);
    const walled = sections.filter(({ column, middle, half, verge }) =>
      [-1, 0, 1].some((way) => level.tiles[Math.floor((middle + way * (half + verge)) / 16)][column] === '#'),
    );
    expect(walled).toEqual([]);
    expect(level.tiles.filter((row) => row[0] !== row.at(-1))).toEqual([]);
  }
  const before = playHash(game);
  RACER_STYLE.finish(game);
  expect(playHash(game)).toBe(before);
});

test.each(swept(seeds(20), 2))('random chain %i of Edits leaves a valid game', (seed) => {
  const random = createRandom(seed, 'racer-chain');
  let game = racer({ levels: 2 }, seed);
  for (let step = 0; step < 10; step++) {
    const edit = randomEdit(game, random);
    game = edited(game, edit).game;
    expect(validate(game), JSON.stringify(edit)).toEqual([]);
  }
});

test.each([
  [
    'quota-too-high',
    (level) => Object.assign(level.actors.find(({ id }) => id === 'race').components.exit, { count: 999 }),
  ],
  ['no-race', (level) => Object.assign(level, { actors: level.actors.filter(({ id }) => id !== 'race') })],
  ['no-road', (level) => Object.assign(level, { actors: level.actors.filter(({ cast }) => cast !== 'road-bend') })],
])('%s is reported', (code, spoil) => {
  const game = racer({ goal: 'collect', levels: 1 });
  spoil(game.levels[0]);
  expect(validate(game)).toMatchObject([{ code }]);
});

test('every place has a road of its own with no holes, and a strict palette gains no colours from it', () => {
  const roads = PLACES.map((place) => paintRoad({ place, season: 'summer', palette: 'natural' }, false));
  expect(roads.filter(({ road }) => road.pixels.some((colour) => colour >>> 24 !== 255))).toEqual([]);
  expect(new Set(roads.map(({ kerb, barrier }) => `${kerb.pixels}/${barrier.pixels}`)).size).toBe(PLACES.length);
  const look = { place: 'city', season: 'winter', palette: 'handheld' };
  const greens = [false, true].flatMap((isWater) => Object.values(paintRoad(look, isWater)));
  expect(new Set(greens.flatMap(({ pixels }) => [...pixels].filter(Boolean))).size).toBeLessThanOrEqual(4);
});

test('a bus races a usual field of buses, or of the taxis that it is set against', () => {
  for (const enemies of [undefined, [wish('taxi')]]) {
    const game = racer({ hero: wish('bus'), enemies, place: 'forest', levels: 1 });
    expect(jobsOf(game)[0]).toEqual([enemies ? 'taxi' : 'bus', true]);
    expect(actorsOfSort(game, game.levels[0], 'rival')).toHaveLength(5);
  }
});

test('boats race on water, among other boats', () => {
  const game = racer({ hero: wish('canoe'), levels: 1 });
  expect(jobsOf(game)).toEqual([
    ['canoe', true],
    ['canoe', true],
    ['tugboat', false],
    ['ferry', false],
  ]);
  const blueShare = (raced) => {
    const { pixels } = paintStartLine(raced, 0);
    const middle = [...pixels.slice(184 * 480, 185 * 480)];
    return middle.filter((colour) => ((colour >> 16) & 255) > (colour & 255) + 60).length / middle.length;
  };
  expect(blueShare(game)).toBeGreaterThan(0.7);
  expect(blueShare(edited(game, swap('hero', 'car')).game)).toBeLessThan(0.1);
});

test('whoever is out of their element is lent a dinghy on water, and a kart on a road', () => {
  const enemies = ['horse', 'dolphin', 'eagle', 'speedboat'].map((id) => wish(id));
  const afloat = racer({ hero: wish('canoe'), enemies, place: 'beach', levels: 1 });
  const ashore = edited(afloat, swap('hero', 'car')).game;
  const seatsOf = ({ cast }) => cast.flatMap(({ components }) => components.seat?.travels ?? []).join(' ');
  expect([afloat, ashore].map(seatsOf)).toEqual(['wheels kart feet air wheels', 'wheels feet kart air kart']);
  for (const [game, id] of [
    [afloat, 'blue-dinghy'],
    [ashore, 'blue-kart'],
  ]) {
    expect(RACER_STYLE.sprites(game)['blue-craft']).toEqual(gradedSprite({ art: { id }, use: 'prop' }, game.look));
  }
});
