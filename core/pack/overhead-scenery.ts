import { type Overhead, paintOverhead } from '../../assets-gen/overhead/paint.ts';
import { hasView } from '../../assets-gen/sprites/draw.ts';
import type { Game } from '../schema/game.ts';
import type { Store } from './blobs.ts';
import type { PackedSprite } from './bundle.ts';
import { gradedSprite } from './sprite.ts';
import { TITLE_MAP } from './title-ground.ts';
import { packWeather } from './weather.ts';

export const FLOOR_PICTURE = 'ground/floor';
const FACINGS = ['front', 'back'] as const;

/** The levels in turn, and then the land behind the title. */
export function paintLevelsFromAbove({ look, seed, levels }: Game): Overhead {
  return paintOverhead(look, seed, [...levels.map(({ tiles }) => tiles), TITLE_MAP]);
}

/** A cell is one integer: one more than its tile in the low half, and its prop in the high half. */
export function packOverhead({ floor, tiles, props, propRegions, maps }: Overhead, store: Store): object {
  return {
    floor: store.picture(floor, FLOOR_PICTURE),
    tiles: store.picture(tiles, 'ground/tiles'),
    props: store.picture(props, 'ground/props'),
    propRegions: propRegions.map(({ x, y, width, height, left, top }) => [x, y, width, height, left, top]),
    maps: maps.map((map) => ({
      columns: map.columns,
      cells: store.integers(map.tiles.map((tile, cell) => (tile + 1) | ((map.props[cell] ?? 0) << 16))),
    })),
  };
}

export function packOverheadScenery(
  game: Game,
  store: Store,
): { props: Record<string, PackedSprite>; overhead: object; weather: object[] } {
  const facings = game.cast.flatMap((member) =>
    FACINGS.filter((view) => hasView(member.art, member.use, view)).map((view) => {
      const { sheet, ...frames } = gradedSprite(member, game.look, view);
      const picture = store.picture(sheet, `sprites/${member.id}-${view}`);
      return [`${member.id}/${view}`, { ...frames, tiled: false, picture }];
    }),
  );
  return {
    props: Object.fromEntries(facings),
    overhead: packOverhead(paintLevelsFromAbove(game), store),
    weather: packWeather(game.look, store),
  };
}
