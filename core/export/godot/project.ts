import { KINDS } from '../../kinds/index.ts';
import { packLooks } from '../../pack/bundle.ts';
import type { PackFiles } from '../../pack/pck.ts';
import type { Game } from '../../schema/game.ts';
import { licenceText } from '../notices.ts';
import { actorPath, actorScene } from './actor-scene.ts';
import { ArtFolder } from './art-folder.ts';
import { dataFiles } from './data.ts';
import { farmTiling } from './farm-tiling.ts';
import { flightTiling } from './flight-tiling.ts';
import { iconPng } from './icon.ts';
import { levelPath, levelScene } from './level-scene.ts';
import { overheadTiling } from './overhead-tiling.ts';
import { readme } from './readme.ts';
import { roadTiling } from './road-tiling.ts';
import { projectScripts, runtimePath } from './scripts.ts';
import { ICON, projectSettings } from './settings.ts';
import { sideTiling } from './side-tiling.ts';
import { soundFiles } from './sound.ts';
import { TextResource } from './text-resource.ts';
import { TILE_SET, TileSet } from './tile-set.ts';
import { literal } from './values.ts';

const TILINGS = {
  side: sideTiling,
  farm: farmTiling,
  overhead: overheadTiling,
  flight: flightTiling,
  road: roadTiling,
};

const TONES = ['', '\u0300', '\u0301', '\u0303', '\u0309', '\u0323'];
const VIETNAMESE = [...'aăâeêioôơuưy']
  .flatMap((vowel) => TONES.map((tone) => vowel + tone))
  .join('')
  .normalize();
/** The font holds only what the game says, and its words are now open to change. */
const SPARE_LETTERS = `${VIETNAMESE}đ${VIETNAMESE.toUpperCase()}Đ`;

/** An ordinary Godot project that plays the game from its scenes, by each file's path inside it. */
export async function godotProject(game: Game, saveKey: string): Promise<Record<string, Uint8Array>> {
  const art = new ArtFolder();
  const looks = packLooks(game, art, SPARE_LETTERS);
  const tiling = TILINGS[KINDS[game.kind].scenery](game, art, looks);
  const tileSet = new TileSet(tiling);
  const hero = game.cast.find(({ role }) => role === 'hero');
  const files: PackFiles = {
    'project.godot': projectSettings(game, saveKey),
    'main.tscn': mainScene(game),
    'README.md': readme(game),
    'LICENSES.txt': await licenceText(),
    '.gitignore': '.godot/\n',
    ...(hero && { [ICON]: iconPng(hero) }),
    [TILE_SET]: tileSet.write(),
    ...Object.fromEntries(game.levels.map((level) => [levelPath(level), levelScene(game, level, tiling, tileSet)])),
    ...Object.fromEntries(game.cast.map((member) => [actorPath(member.id), actorScene(member, game, looks)])),
    ...art.files,
    ...soundFiles(game),
    ...dataFiles(game, looks),
    ...projectScripts(),
  };
  const encoder = new TextEncoder();
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => [
      path,
      typeof content === 'string' ? encoder.encode(content) : content,
    ]),
  );
}

function mainScene({ title, story, ending, lives, assist, levels }: Game): string {
  const scene = new TextResource();
  const script = scene.link('Script', runtimePath('editable/main.gd'));
  const links = levels.map((level) => scene.link('PackedScene', levelPath(level)).godot);
  scene.node(
    { name: 'Main', type: 'Node' },
    {
      script,
      title,
      story,
      ending,
      lives: lives ?? 0,
      assist,
      levels: literal(`Array[PackedScene]([${links.join(', ')}])`),
    },
  );
  return scene.asScene();
}
