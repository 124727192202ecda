import type { Image } from '../../assets-gen/image.ts';
import { paintBackdrop } from '../../assets-gen/scenery/backdrop.ts';
import { paintTerrain } from '../../assets-gen/scenery/terrain.ts';
import type { Terrain } from '../../assets-gen/scenery/types.ts';
import type { Game } from '../schema/game.ts';
import type { Store } from './blobs.ts';
import { TITLE_GROUND } from './title-ground.ts';
import { packWeather } from './weather.ts';

export const GROUND_PICTURE = 'ground/tiles';
export const PROPS_PICTURE = 'ground/props';

export function backdropPicture(layer: number): string {
  return `backdrop/layer-${layer + 1}`;
}

/** The painter knows air, ground and ledges. The runtime draws the other tiles over its work. */
export function plainGround(tiles: readonly string[]): string[] {
  return tiles.map((row) => row.replaceAll(/[*<>%]/g, '#').replaceAll(/[H~^]/g, '.'));
}

/** The row from which a picture is opaque all the way down. */
function solidFrom({ width, pixels }: Image): number {
  let index = pixels.length - 1;
  // `findLastIndex` takes ten times as long, on the way to every toggle.
  while (index >= 0 && (pixels[index] ?? 0) >>> 24 === 255) index--;
  return Math.floor(index / width) + 1;
}

/** The levels in turn, and then the strip under the title. */
export function paintSideTerrain({ look, seed, levels }: Game): Terrain {
  return paintTerrain(look, seed, [...levels.map((level) => plainGround(level.tiles)), TITLE_GROUND]);
}

export function packBackdrop({ look, seed }: Game, store: Store): object[] {
  return paintBackdrop(look, seed).map(({ image, ...layer }, index) => ({
    ...layer,
    picture: store.picture(image, backdropPicture(index)),
    solidFrom: solidFrom(image),
  }));
}

export function packSideScenery(game: Game, store: Store): object {
  const { look, levels } = game;
  const terrain = paintSideTerrain(game);
  return {
    backdrop: packBackdrop(game, store),
    weather: packWeather(look, store),
    terrain: {
      tiles: store.picture(terrain.tiles, GROUND_PICTURE),
      props: store.picture(terrain.props, PROPS_PICTURE),
      propRegions: terrain.propRegions,
      levels: terrain.levels.map(({ cells, props }, index) => ({
        width: (levels[index]?.tiles ?? TITLE_GROUND)[0]?.length,
        cells: store.integers(cells),
        props,
      })),
    },
  };
}
