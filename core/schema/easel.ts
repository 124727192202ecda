/** What the level painter and the studio say to each other. */

import type { Region } from '../../assets-gen/image.ts';
import type { EditOf } from './edit.ts';
import type { Tile } from './game.ts';
import type { Note, Role } from './vocabulary.ts';

export { TILE } from '../../assets-gen/look.ts';

export const MOST_EDITS_IN_A_STROKE = 100;

export type Cell = [column: number, row: number];
export type Point = { x: number; y: number };
export type StrokeEdit = EditOf<'paint' | 'move' | 'place' | 'take-out'>;

export interface Brush {
  name:
    | 'eraser'
    | 'ground'
    | 'ledge'
    | 'ladder'
    | 'water'
    | 'wind'
    | 'ice'
    | 'beltLeft'
    | 'beltRight'
    | 'secret'
    | 'wall'
    | 'path'
    | 'paving'
    | 'bridge'
    | 'field'
    | 'fence';
  tile: Tile;
}

/** How an actor is to be treated on the easel. */
export interface Handling {
  /** `standing` needs a floor under it, and `swimming` lives in water. */
  stance: 'standing' | 'loose' | 'swimming';
  /** What must be clear of walls: centred on the feet, and rising from `below` them. */
  body: { width: number; height: number; below?: number };
  /** Nothing else can be where it is. */
  blocks?: boolean;
  /** Paint goes round it, instead of pushing it aside. */
  spared?: boolean;
  hidden?: boolean;
  /** It comes into play later, and so is drawn faintly. */
  late?: boolean;
  /** It cannot be moved or taken out. */
  fixed?: boolean;
  /** It cannot be taken out. */
  needed?: boolean;
  /** The id of the actor that it goes along with. */
  carriedBy?: string;
  /** The cells that it has to stay in. */
  within?: Region;
}

/** A placed actor, or one that could be placed. */
export interface Thing extends Handling, Point {
  id: string;
  cast: string;
  role: Role;
  box: { width: number; height: number };
  /** Where in a cell its feet go, from the cell's top left. */
  seat: Point;
  /** How far it glides to and fro. */
  travel?: Point;
}

/** All that decides where paint and things can go. */
export interface Board {
  tiles: string[];
  /** The cells that can be painted and placed on. */
  areas: Region[];
  /** The tiles that nobody can be in. */
  walls: string;
  things: Thing[];
}

/** One level of one version, as the painter shows it. */
export interface Scene extends Board {
  version: number;
  /** Counted from 0. */
  index: number;
  id: string;
  levelNames: string[];
  /** Those that can be added. */
  stock: Thing[];
  /** The ids of the things that the hero cannot get to. */
  stranded: string[];
  /** What stops the level from being finished. */
  problem: { code: string; at?: Point } | null;
  notes: Note[];
  canUndo: boolean;
  canRedo: boolean;
}

export interface Figure {
  /** A PNG, in base64. */
  png: string;
  anchor: Point;
  /** Repeats over its actor's whole box. */
  tiled: boolean;
  names: Record<'en' | 'vi', string>;
}

/** The pictures that no stroke changes, as PNGs in base64. */
export interface Kit {
  /** What lies behind a level that is seen from the side. */
  backdrop: string | null;
  /** A `swatch` shows the brush, and a `stamp` fills one cell until the real picture comes. */
  brushes: (Brush & { swatch: string; stamp: string })[];
  figures: Record<string, Figure>;
}
