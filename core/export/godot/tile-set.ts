import { TILE } from '../../../assets-gen/look.ts';
import { TextResource } from './text-resource.ts';
import type { Sheet, SheetTile, Tiling } from './tiling.ts';
import { construct, type Literal, type Properties } from './values.ts';

export const TILE_SET = 'tiles.tres';

const VARIANT_TYPES = { bool: 1, string: 4 };
const MATCH_SIDES = 2;
const TERRAIN_COLOURS = [construct('Color', 0.4, 0.7, 0.3, 1), construct('Color', 0.8, 0.6, 0.3, 1)];
const HEADER_BYTES = 2;

/** A Tiling as Godot's TileSet, and as the data of the layers that use it. */
export class TileSet {
  readonly #tiling: Tiling;
  readonly #tilesBySheet: Map<Sheet, SheetTile[]>;
  readonly #sheets: Sheet[];

  constructor(tiling: Tiling) {
    this.#tiling = tiling;
    this.#tilesBySheet = Map.groupBy([...tiling.tiles, ...tiling.features], ({ sheet }) => sheet);
    this.#sheets = [...this.#tilesBySheet.keys()];
  }

  write(): string {
    const file = new TextResource();
    const size = construct('Vector2i', TILE, TILE);
    const sources = [...this.#tilesBySheet].map(([{ name, path, frame }, tiles], id) => [
      `sources/${id}`,
      file.embed('TileSetAtlasSource', {
        resource_name: name,
        texture: file.link('Texture2D', path),
        texture_region_size: frame ? construct('Vector2i', frame.x, frame.y) : size,
        ...Object.fromEntries(tiles.flatMap(tileProperties)),
      }),
    ]);
    const terrains = this.#tiling.terrains.flatMap((name, index) => [
      [`terrain_set_0/terrain_${index}/name`, name],
      [`terrain_set_0/terrain_${index}/color`, TERRAIN_COLOURS[index]],
    ]);
    return file.asResource('TileSet', {
      tile_size: size,
      ...(terrains.length > 0 && { 'terrain_set_0/mode': MATCH_SIDES, ...Object.fromEntries(terrains) }),
      'custom_data_layer_0/name': 'mark',
      'custom_data_layer_0/type': VARIANT_TYPES.string,
      'custom_data_layer_1/name': 'drawn_by_game',
      'custom_data_layer_1/type': VARIANT_TYPES.bool,
      ...Object.fromEntries(sources),
    });
  }

  /** A version of 0, then six 16-bit numbers a cell. */
  layerData(rows: readonly string[], tileAt: (x: number, y: number, mark: string) => SheetTile | undefined): Literal {
    const numbers = rows.flatMap((row, y) =>
      [...row].flatMap((mark, x) => {
        const tile = tileAt(x, y, mark);
        return tile ? [x, y, this.#sheets.indexOf(tile.sheet), tile.x, tile.y, alternativeOf(tile)] : [];
      }),
    );
    const bytes = Buffer.alloc(HEADER_BYTES + numbers.length * 2);
    for (const [index, number] of numbers.entries()) bytes.writeInt16LE(number, HEADER_BYTES + index * 2);
    return construct('PackedByteArray', bytes.toString('base64'));
  }
}

/** Godot mirrors only an alternative of a tile. */
function alternativeOf({ mirrored }: SheetTile): number {
  return mirrored ? 1 : 0;
}

function tileProperties(tile: SheetTile): [string, Properties[string]][] {
  const { sheet, x, y, mark, mirrored, data } = tile;
  const key = `${x}:${y}/${alternativeOf(tile)}`;
  const own: Properties = { flip_h: mirrored, ...data, custom_data_0: mark, custom_data_1: sheet.drawnByGame };
  return [
    [key, alternativeOf(tile)],
    ...Object.entries(own).map(([name, value]): [string, Properties[string]] => [`${key}/${name}`, value]),
  ];
}
