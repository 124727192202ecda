import type { PackedSprite } from '../../pack/bundle.ts';
import type { Level, Tile } from '../../schema/game.ts';
import { pathOf } from './art-folder.ts';
import type { TextResource } from './text-resource.ts';
import type { Properties } from './values.ts';

/** A picture that is cut into tiles. */
export interface Sheet {
  /** What the editor's list calls it. */
  name: string;
  path: string;
  /** Its tiles only stand for what the game draws and animates by itself. */
  drawnByGame?: boolean;
  /** The size of its pictures, if that is not one cell. */
  frame?: { x: number; y: number };
}

export interface SheetTile {
  sheet: Sheet;
  /** In tiles, from the top left of the sheet. */
  x: number;
  y: number;
  mark: Tile;
  mirrored?: boolean;
  /** Any more of Godot's `TileData`. */
  data?: Properties;
}

/** One kind of scenery as tiles. */
export interface Tiling {
  /** The first is of the sheet that the seasons swap, if they do. */
  tiles: SheetTile[];
  /** The names of the brushes that join their tiles up. */
  terrains: string[];
  /** The painted land in a cell. */
  ground(level: number, x: number, y: number): SheetTile | undefined;
  /** The tiles that lie over it, for the marks that it does not show. */
  features: SheetTile[];
  /** The feature in a cell, where its mark alone does not say. */
  featureAt?(level: number, x: number, y: number): SheetTile | undefined;
  /** A picture that stands in a cell, for scenery with too many of them to be nodes. */
  propAt?(level: number, x: number, y: number): SheetTile | undefined;
  /** Adds the nodes that lie behind the tiles. */
  decorate?(scene: TextResource, level: Level, index: number): void;
}

export function featureSheet(name: string, sprite: PackedSprite | undefined): Sheet {
  if (!sprite) throw new Error(`No picture was packed for the tile called ${name}.`);
  return { name, path: pathOf(sprite), drawnByGame: true, frame: { x: sprite.frameWidth, y: sprite.frameHeight } };
}
