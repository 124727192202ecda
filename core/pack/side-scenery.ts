import type { Image } from '../../assets-gen/image.ts';
import { paintBackdrop } from '../../assets-gen/scenery/backdrop.ts';
import { paintTerrain } from '../../assets-gen/scenery/terrain.ts';
import type { Game } from '../schema/game.ts';
import type { Blobs } from './blobs.ts';
import { TITLE_GROUND } from './title-ground.ts';
import { packWeather } from './weather.ts';

/** The painter knows air, ground and ledges. The runtime draws the other tiles over its work. */
function plainGround(tiles: readonly string[]): string[] {
  return tiles.map((row) => row.replaceAll(/[*<>%]/g, '#').replaceAll(/[H~^]/g, '.'));
}

/** The row from which a picture is opaque all the way down. */
function solidFrom({ width, pixels }: Image): number {
  return Math.floor(pixels.findLastIndex((pixel) => pixel >>> 24 < 255) / width) + 1;
}

export function packSideScenery({ look, seed, levels }: Game, blobs: Blobs): object {
  const grounds = [...levels.map((level) => plainGround(level.tiles)), TITLE_GROUND];
  const terrain = paintTerrain(look, seed, grounds);
  return {
    backdrop: paintBackdrop(look, seed).map(({ image, ...layer }) => ({
      ...layer,
      picture: blobs.picture(image),
      solidFrom: solidFrom(image),
    })),
    weather: packWeather(look, blobs),
    terrain: {
      tiles: blobs.picture(terrain.tiles),
      props: blobs.picture(terrain.props),
      propRegions: terrain.propRegions,
      levels: terrain.levels.map(({ cells, props }, index) => ({
        width: grounds[index]?.[0]?.length,
        cells: blobs.integers(cells),
        props,
      })),
    },
  };
}
