import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { hex } from '../../assets-gen/image.ts';
import { decodePng, encodePng } from '../../assets-gen/png.ts';
import { encodeWav } from '../../assets-gen/sound/wav.ts';
import { godotProject } from '../../core/export/godot/project.ts';
import { readme } from '../../core/export/godot/readme.ts';
import { projectSettings } from '../../core/export/godot/settings.ts';
import { licenceText } from '../../core/export/notices.ts';
import { editableScripts, runtimeFiles } from '../../core/pack/runtime.ts';
import { EVERY_KIND } from '../runtime/samples.ts';
import { swept } from '../sweep.ts';
import { GodotFolder } from './godot-folder.ts';

const AWKWARD = 'Mèo "Ú" \\n\\ ; #1\n[node name="x"]\n';
/** How each kind's hero gets about, a tile that stops them, and what stands for enemies who are released in play. */
const WAYS = {
  platformer: { pace: 'run', barrier: '#' },
  farm: { pace: 'walk', barrier: '~' },
  maze: { pace: 'muncher', barrier: '+' },
  snake: { pace: 'serpent', barrier: '+' },
  shooter: { pace: 'steer', spawner: 'wave' },
  topdown: { pace: 'steer', barrier: '#' },
  survivor: { pace: 'steer', barrier: '#', spawner: 'nest' },
  breakout: { pace: 'racket', spawner: 'stowage' },
  bubble: { spawner: 'stowage' },
  runner: { pace: 'sprint' },
  catch: { pace: 'run', spawner: 'shower' },
  'tower-defense': { pace: 'foreman', spawner: 'roster' },
  racer: { pace: 'drive' },
};
const PRESET = `[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/architecture="x86_64"
`;

const text = (bytes) => new TextDecoder().decode(bytes);

/** Every text that a maker can choose is one that would break a careless writer. */
function awkwardlyWorded(game) {
  return {
    ...game,
    title: `${AWKWARD}t`,
    story: `${AWKWARD}\t🐱 s`,
    ending: `${AWKWARD}e`,
    cast: game.cast.map((member) => (member.role === 'hero' ? { ...member, name: `"Ú"\\\n]` } : member)),
    levels: game.levels.map((level) => ({ ...level, name: AWKWARD + level.id })),
  };
}

describe.each(swept(EVERY_KIND, 1))('a Godot project of a $kind', ({ kind, game: sample }) => {
  const game = awkwardlyWorded(sample);
  const [level] = game.levels;
  const scene = `res://levels/${level.id}.tscn`;
  const withRole = (role) => level.actors.filter(({ cast }) => game.cast.find(({ id }) => id === cast).role === role);
  const [hero] = withRole('hero');
  const { spawner, barrier } = WAYS[kind];
  const enemies = spawner ? level.actors.filter(({ cast }) => cast === spawner) : withRole('enemy');
  const walkingTest = test.runIf(WAYS[kind].pace);
  let files: Record<string, Uint8Array>;
  let project: GodotFolder;
  let before = {};

  beforeAll(async () => {
    files = await godotProject(game, `game/${kind}`);
    project = new GodotFolder().write(files);
    await project.run(['--import']);
    before = await project.drive('observe');
  });
  afterAll(() => project?.remove());

  function scratchCopy() {
    const copy = project.copy();
    onTestFinished(() => copy.remove());
    return copy;
  }

  async function edited(edits, path = scene) {
    const copy = scratchCopy();
    expect(await copy.drive('edit', { scene: path, edits })).toBe(true);
    return copy;
  }

  test('carries its licences, an icon and a README, under names that any system allows', async () => {
    expect(text(files['LICENSES.txt'])).toBe(await licenceText());
    expect(decodePng(files['icon.png'])).toMatchObject({ width: 256, height: 256 });
    expect(text(files['README.md'])).toContain('F5');
    expect(Object.keys(files).filter((path) => !/^[\w.-]+(\/[\w.-]+)*$/.test(path))).toEqual([]);
  });

  test('runs from its main scene, and the debugger has no warning about any script or scene', async () => {
    await project.run(['--fixed-fps', '60', '--quit-after', '120']);
    const paths = Object.keys(files).filter((path) => /\.(gd|tscn|tres)$/.test(path));
    expect(await project.drive('load_all', { paths }, { args: ['--debug'] })).toEqual([]);
  });

  test("a maker's words stay text", () => {
    expect(before.words).toEqual([game.title, game.title, game.story, game.ending]);
    expect(before.names).toEqual([level.name, game.cast.find(({ id }) => id === hero.cast).name]);
  });

  test('every level plays from its scene exactly as from the Game', async () => {
    const found = await project.drive('compare', { game });
    expect(found.scenes.map(({ tiles }) => tiles)).toEqual(game.levels.map(({ tiles }) => tiles));
    expect(found.scenes).toEqual(found.game);
  });

  test('starts fresh at the title with music, is won by the expert, and keeps a save of its own', async () => {
    const found = await project.drive('win');
    expect(found).toMatchObject({ screen: 'title', fresh: true, music: { playing: true, looped: true } });
    expect(found.stars).toBeGreaterThan(0);
    expect(found.savedStars).toBe(found.stars);
    expect(projectSettings(game, `game/${kind}`)).toContain(`"${found.userFolder}"`);
    expect(projectSettings(game, 'another')).not.toContain(found.userFolder);
  });

  walkingTest('a moved enemy is moved, and a changed parameter takes effect', async () => {
    const [enemy] = enemies;
    const { pace } = WAYS[kind];
    const { speed } = game.cast.find(({ id }) => id === hero.cast).components[pace];
    const copy = await edited([
      { node: `Actors/${enemy.id}`, move: [32, -16] },
      { node: `Actors/${hero.id}/${pace}`, set: ['speed', speed / 8] },
    ]);
    const after = await copy.drive('observe');
    expect(before.homes[enemy.id]).toEqual([enemy.x, enemy.y]);
    expect(after.homes).toEqual({ ...before.homes, [enemy.id]: [enemy.x + 32, enemy.y - 16] });
    expect(after.walked).toBeGreaterThan(0);
    expect(after.walked).toBeLessThan(before.walked / 2);
    expect(after.playHash).not.toBe(before.playHash);
    expect([before.hasDemo, after.hasDemo]).toEqual([true, true]);
  });

  test('a duplicated actor joins the game, a deleted one leaves it, and the title does without its bot', async () => {
    const [first] = enemies;
    const last = enemies.at(-1);
    const copy = await edited([
      { node: `Actors/${first.id}`, copyAs: 'Twin' },
      { node: 'Actors/Twin', move: [16, 0] },
      { node: `Actors/${last.id}` },
    ]);
    const after = await copy.drive('observe');
    expect(after.homes).toEqual({ ...before.homes, Twin: [first.x + 16, first.y], [last.id]: undefined });
    expect(after.hasDemo).toBe(false);
  });

  walkingTest("a change to a cast member's own scene reaches its actors", async () => {
    const copy = await edited([{ node: WAYS[kind].pace, set: ['speed', 20] }], `res://actors/${hero.cast}.tscn`);
    expect((await copy.drive('observe')).walked).toBeCloseTo(20, -1);
  });

  test.runIf(barrier)('a painted tile is shown and stops the hero', async () => {
    const [column, row] = [Math.floor(hero.x / 16) + 2, Math.floor((hero.y - 3) / 16)];
    const pickedRow = level.tiles.findIndex((tiles) => tiles.includes(barrier));
    const pickFrom = [level.tiles[pickedRow].indexOf(barrier), pickedRow];
    const copy = await edited([{ node: 'Ground', paint: [column, row], pickFrom }]);
    const after = await copy.drive('observe');
    expect([before, after].map(({ shownTiles }) => shownTiles[`${column},${row}`] === barrier)).toEqual([false, true]);
    expect(hero.x + before.walked).toBeGreaterThan((column + 1) * 16);
    expect(hero.x + after.walked).toBeLessThan(column * 16);
  });

  test.runIf(kind === 'platformer')(
    'the terrain brushes paint ground and ledges, and change no other mark',
    async () => {
      const [column, row] = [Math.floor(hero.x / 16) + 2, hero.y / 16 - 1];
      const copy = await edited([
        { node: 'Ground', paint: [column, row], brush: 0 },
        { node: 'Ground', paint: [column, row - 3], brush: 1 },
      ]);
      const expected = level.tiles.map((tiles) => [...tiles]);
      [expected[row][column], expected[row - 3][column]] = '#=';
      expect((await copy.drive('observe')).tiles).toEqual(expected.map((tiles) => tiles.join('')));
    },
  );

  test.runIf(kind === 'farm')("a crop's price is the one in the level", async () => {
    const [crop] = withRole('crop');
    const copy = await edited([{ node: `Actors/${crop.id}/goods`, set: ['price', 777] }]);
    expect((await copy.drive('observe')).prices).toEqual({ ...before.prices, [crop.cast]: 777 });
  });

  test('a level with no hero is named in a plain message', async () => {
    const copy = await edited([{ node: `Actors/${hero.id}` }]);
    const { errors, exit } = await copy.attempt(['--quit-after', '60']);
    expect({ errors, exit }).toEqual({ errors: [expect.stringContaining(`${scene} has no hero.`)], exit: 'failed' });
  });

  test('a level run by itself starts at once, and saves nothing', async () => {
    const { id } = game.levels.at(-1);
    const found = await project.drive('try_level', { scene: `res://levels/${id}.tscn` });
    expect(found).toEqual({ screen: 'play', level: id, saved: false });
  });

  test("a repainted picture and replaced sounds are used, even in the editor's own export", async () => {
    const sheet = decodePng(files['art/sprites/hero.png']);
    sheet.pixels.fill(hex('#ff00aa'));
    const twoSeconds = encodeWav([new Float32Array(16_000)], 8000);
    const copy = scratchCopy().write({
      'art/sprites/hero.png': encodePng(sheet),
      'music/main.wav': twoSeconds,
      'effects/pause.wav': twoSeconds,
      'export_presets.cfg': PRESET,
    });
    const packed = new GodotFolder();
    onTestFinished(() => packed.remove());
    const pack = join(packed.path, 'game.pck');
    await copy.run(['--export-pack', 'Linux', pack]);
    const changes = { heroCorner: 'ff00aaff', music: { seconds: 2, looped: true }, effectSeconds: 2 };
    expect(await packed.drive('observe', {}, { from: ['--main-pack', pack] })).toEqual({ ...before, ...changes });
  });
});

test("the README is in the game's language, and shows a maker's words as they are", () => {
  const [{ game }] = EVERY_KIND;
  const lines = readme({ ...game, language: 'vi', title: 'Mèo *Ú*\n# <b>[x](y)', story: '1. `a` | \\' }).split('\n');
  expect(lines.slice(0, 3)).toEqual(['# Mèo \\*Ú\\* \\# \\<b\\>\\[x\\](y)', '', '1\\. \\`a\\` \\| \\\\']);
  expect(lines[4]).toMatch(/^Làm bằng Playseed/);
});

test('the scripts that only a project needs stay out of the web pack', () => {
  const editable = Object.keys(editableScripts());
  expect(editable).toContain('editable/main.gd');
  expect(Object.keys(runtimeFiles()).filter((path) => editable.includes(path))).toEqual([]);
});
