import type { Looks, PackedSprite } from '../../pack/bundle.ts';
import type { CastMember, Game } from '../../schema/game.ts';
import { pathOf } from './art-folder.ts';
import { GROUPED, PREVIEW } from './editor-marks.ts';
import { componentScript, runtimePath } from './scripts.ts';
import { TextResource } from './text-resource.ts';
import { construct, type Literal, type Properties, snakeCase, vector } from './values.ts';

export function actorPath(cast: string): string {
  return `actors/${cast}.tscn`;
}

export function boxSize({ width, height }: CastMember['box']): Literal {
  return vector({ x: width, y: height });
}

export function exportedParameters(parameters: Properties): Properties {
  return Object.fromEntries(Object.entries(parameters).map(([name, value]) => [snakeCase(name), value]));
}

export function addComponent(scene: TextResource, parent: string, name: string, parameters: Properties): void {
  scene.node(
    { name, type: 'Node', parent },
    { script: scene.link('Script', componentScript(name)), ...exportedParameters(parameters) },
  );
}

/** One cast member, which levels place as instances. */
export function actorScene({ id, role, box, components }: CastMember, game: Game, { sprites, props }: Looks): string {
  const scene = new TextResource();
  const script = scene.link('Script', runtimePath('play/actor.gd'));
  scene.node({ name: id, type: 'Node2D' }, { script, cast: id, role, box: boxSize(box), ...GROUPED });
  // Scenery that is painted for a cast member is what the stage draws for it.
  const sprite = props?.[`${id}@0`] ?? props?.[`${id}@`] ?? sprites[id];
  const isResized = game.levels.some(({ actors }) => actors.some((actor) => actor.cast === id && actor.box));
  if (sprite && !sprite.tiled) addPicture(scene, sprite);
  if (sprite?.tiled || isResized) {
    scene.node(
      { name: 'Box', type: 'Node2D', parent: '.', ...PREVIEW },
      {
        script: scene.link('Script', runtimePath('editable/box_preview.gd')),
        tile: sprite?.tiled ? scene.link('Texture2D', pathOf(sprite)) : undefined,
      },
    );
  }
  for (const [name, parameters] of Object.entries(components)) addComponent(scene, '.', name, parameters);
  return scene.asScene();
}

function addPicture(scene: TextResource, sprite: PackedSprite): void {
  const { frameWidth, frameHeight, anchor, clips } = sprite;
  scene.node(
    { name: 'Picture', type: 'Sprite2D', parent: '.', ...PREVIEW },
    {
      texture: scene.link('Texture2D', pathOf(sprite)),
      centered: false,
      offset: vector({ x: -anchor.x, y: -anchor.y }),
      region_enabled: true,
      region_rect: construct('Rect2', (clips.idle.frames[0] ?? 0) * frameWidth, 0, frameWidth, frameHeight),
    },
  );
}
