import type { Actor, CastMember, Game, Level } from '../../schema/game.ts';
import type { Role } from '../../schema/vocabulary.ts';
import { actorPath, addComponent, boxSize, exportedParameters } from './actor-scene.ts';
import { GROUPED } from './editor-marks.ts';
import { runtimePath } from './scripts.ts';
import { TextResource } from './text-resource.ts';
import { TILE_SET, type TileSet } from './tile-set.ts';
import type { SheetTile, Tiling } from './tiling.ts';
import { type Properties, vector } from './values.ts';

/** Their components are listed in the level, to be tuned one by one. The many coins and trees stay a line each. */
const OPENED_ROLES: readonly Role[] = ['hero', 'enemy', 'boss', 'animal', 'crop'];

export function levelPath({ id }: Level): string {
  return `levels/${id}.tscn`;
}

export function levelScene(game: Game, level: Level, tiling: Tiling, tileSet: TileSet): string {
  const index = game.levels.indexOf(level);
  const scene = new TextResource();
  scene.node(
    { name: level.id, type: 'Node2D' },
    {
      script: scene.link('Script', runtimePath('editable/level_scene.gd')),
      title: level.name,
      light_at_start: level.light[0],
      light_at_end: level.light[1],
    },
  );
  tiling.decorate?.(scene, level, index);
  const layers: Record<string, (x: number, y: number, mark: string) => SheetTile | undefined> = {
    Ground: (x, y) => tiling.ground(index, x, y),
    Features: (x, y, mark) =>
      tiling.featureAt ? tiling.featureAt(index, x, y) : tiling.features.find((tile) => tile.mark === mark),
    ...(tiling.propAt && { Props: (x, y) => tiling.propAt?.(index, x, y) }),
  };
  for (const [name, tileAt] of Object.entries(layers)) {
    scene.node(
      { name, type: 'TileMapLayer', parent: '.' },
      {
        y_sort_enabled: name === 'Props' || undefined,
        tile_map_data: tileSet.layerData(level.tiles, tileAt),
        tile_set: scene.link('TileSet', TILE_SET),
      },
    );
  }
  addHints(scene, level);
  scene.node({ name: 'Actors', type: 'Node2D', parent: '.' });
  for (const actor of level.actors) {
    const member = game.cast.find(({ id }) => id === actor.cast);
    if (member) addActor(scene, actor, member);
  }
  return scene.asScene();
}

function addHints(scene: TextResource, { hints }: Level): void {
  if (hints.length > 0) scene.node({ name: 'Hints', type: 'Node2D', parent: '.' });
  for (const [index, hint] of hints.entries()) {
    scene.node(
      { name: `Hint${index + 1}`, type: 'Marker2D', parent: 'Hints' },
      { position: vector(hint), script: scene.link('Script', runtimePath('editable/hint.gd')), teach: hint.teach },
    );
  }
}

function addActor(scene: TextResource, actor: Actor, member: CastMember): void {
  const path = `Actors/${actor.id}`;
  scene.node(
    { name: actor.id, parent: 'Actors', instance: scene.link('PackedScene', actorPath(member.id)) },
    { position: vector(actor), box: actor.box && boxSize(actor.box), ...GROUPED },
  );
  const shared: Record<string, Properties | undefined> = member.components;
  for (const [name, parameters] of Object.entries(actor.components ?? {})) {
    const usual = shared[name];
    if (!usual) {
      addComponent(scene, path, name, parameters);
      continue;
    }
    // Only what differs, so that a change to the cast member's scene reaches the rest.
    const own = Object.entries<Properties[string]>(parameters).filter(([key, value]) => usual[key] !== value);
    if (own.length > 0) scene.node({ name, parent: path }, exportedParameters(Object.fromEntries(own)));
  }
  if (actor.components || OPENED_ROLES.includes(member.role)) scene.openUp(path);
}
