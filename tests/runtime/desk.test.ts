import { beforeAll, describe, expect, it } from 'vitest';
import { guidesFor } from '../../core/kinds/index.ts';
import { packBundle } from '../../core/pack/bundle.ts';
import { swept } from '../sweep.ts';
import { drive } from './drive.ts';
import { EVERY_KIND } from './samples.ts';

const wait = (frames, as) => ({ call: 'wait', frames, as });
const heroOf = (game, level) =>
  level.actors.find(({ cast }) => cast === game.cast.find(({ role }) => role === 'hero').id);

/** Every enemy three times as tough and twice as fast, and the hero with more hearts. */
function toughened(game) {
  const cast = structuredClone(game.cast);
  for (const { role, components } of cast) {
    if (components.health) components.health.points *= 3;
    if (role === 'enemy' && components.pursue) components.pursue.speed *= 2;
  }
  return { cast };
}

describe.each(swept(EVERY_KIND, 4))('the studio’s calls in a $kind', ({ kind, game }) => {
  const last = game.levels.length - 1;
  const level = game.levels[last];
  const exit = level.actors.find(({ cast }) => game.cast.find(({ id }) => id === cast).components.exit);
  const far = { platformer: { x: level.tiles[0].length * 8, y: 0 }, topdown: exit }[kind] ?? { x: 300, y: 200 };
  const hero = heroOf(game, game.levels[0]);
  const moved = structuredClone(game.levels);
  heroOf(game, moved[0]).x += 16;
  const seen = {};

  beforeAll(async () => {
    const steps = [
      { call: 'survey', as: 'parade' },
      { call: 'wish', wish: 'new-game' },
      { call: 'play', bot: 'expert', ticks: kind === 'farm' ? 900 : 420 },
      { call: 'survey', as: 'own' },
      { call: 'jump', to: last, at: { x: far.x, y: far.y }, as: 'dropped' },
      wait(20, 'landed'),
      { call: 'reload', game: { title: 'Another' }, as: 'reloaded' },
      { call: 'wish', wish: 'pause', as: 'paused' },
      { call: 'jump', to: 'ending' },
      wait(2),
      { call: 'reload', game: { ending: 'Line\n'.repeat(60), author: 'Me' } },
      wait(2, 'ending'),
      { call: 'jump', to: 1, as: 'second' },
      { call: 'jump', to: 99, as: 'nowhere' },
      { call: 'jump', to: 'title', as: 'title' },
      { call: 'resume', as: 'resumed' },
      { call: 'spectate', level: 0, bot: 'novice', seed: 0, speed: 4, guide: guidesFor(game)[0] },
      wait(20, 'watching'),
      { call: 'take-back', as: 'back' },
      { call: 'mark', chosen: { cast: hero.cast, id: hero.id } },
      { call: 'reload', game: toughened(game) },
      wait(5, 'tough'),
      { call: 'reload', game: { levels: moved }, as: 'moved' },
      { call: 'mark', chosen: null },
      wait(5, 'freed'),
    ];
    const bundle = packBundle({ ...game, author: 'Me' }, 'test');
    Object.assign(seen, await drive('desk', { steps }, { bundle }));
  }, 180_000);

  it('picks what is drawn, on the title screen too, with a node or without', () => {
    expect(seen.parade.result).toContainEqual(expect.objectContaining({ role: 'hero', id: '' }));
    expect(seen.own.result).toContainEqual(expect.objectContaining({ role: 'hero', id: hero.id }));
    const nodeless = seen.own.result.filter(({ id }) => id === '').map(({ role }) => role);
    if (kind === 'shooter' || kind === 'survivor') expect(nodeless).toContain('enemy');
    if (kind === 'farm') expect(nodeless).toContain('crop');
  });

  it('drops the hero near a point, in view', () => {
    const { hero: at, camera, phase } = seen.landed;
    expect(seen.landed).toMatchObject({ screen: 'play', level: last, trial: true });
    expect(phase).not.toBe('down');
    expect(Math.abs(seen.dropped.hero.x - far.x)).toBeLessThan(80);
    expect([at.x - camera.x, at.y - camera.y].map((px, axis) => px > 0 && px < [480, 270][axis])).toEqual([true, true]);
    expect(seen.reloaded).toMatchObject({ trial: true, hero: at });
  });

  it('shows the ending as a winner sees it', () => {
    expect(seen.ending).toMatchObject({ screen: 'result', phase: 'won', stars: game.levels.length * 3 });
  });

  it('starts any level or season, and refuses one that is not there', () => {
    expect(seen.second).toMatchObject(kind === 'farm' ? { level: 0, screen: 'play' } : { level: 1, screen: 'play' });
    if (kind === 'farm') expect(seen.second.season).not.toBe(seen.own.season);
    expect(seen.nowhere.result).toBe('The game has no such level.');
  });

  it('saves nothing of a trial, and carries on from the save', () => {
    expect(seen.title).toMatchObject({ screen: 'title', trial: false, stars: 0, saves: seen.dropped.saves });
    expect(seen.resumed).toMatchObject({ screen: 'play', trial: false, digest: seen.own.digest });
  });

  it('lets a bot play live, and gives the game back where it was', () => {
    expect(seen.watching.ticks).toBeGreaterThan(60);
    expect(seen.watching.events).toContainEqual(expect.objectContaining({ type: 'spectated', ending: null }));
    expect(seen.back.digest).toBe(seen.own.digest);
    expect(seen.back.events.at(-1).ending).toBe('stopped');
  });

  it('holds play while something is marked', () => {
    expect(seen.tough.ticks).toBe(seen.own.ticks);
    expect(seen.freed.ticks).toBeGreaterThan(seen.own.ticks);
  });

  it('shows changed numbers and places at once', () => {
    const { own, tough } = seen;
    const points = game.cast.find(({ role }) => role === 'hero').components.health?.points ?? 0;
    expect(tough.hero.health).toBe(points * 3);
    expect(seen.moved.hero).toMatchObject({ x: hero.x + 16, y: hero.y });
    const waves = ({ actors }) => Object.values(actors).flatMap(({ healths = [] }) => healths);
    if (kind === 'shooter') expect(Math.max(...waves(tough))).toBe(Math.max(...waves(own)) * 3);
    if (kind !== 'survivor') return;
    const row = own.crowd.speeds.findIndex((speed, index) => speed > 0 && own.crowd.casts[index]);
    expect(tough.crowd.points[row]).toBeCloseTo(own.crowd.points[row] * 3);
    expect(tough.crowd.speeds[row]).toBeCloseTo(own.crowd.speeds[row] * 2);
  });
});
