import type { Image } from '../image.ts';

/** How a thing gets about by nature. `still` things are given eyes and feet when they must act. */
export const MOTIONS = [
  'walk',
  'trot',
  'scuttle',
  'hop',
  'flap',
  'swim',
  'slither',
  'roll',
  'float',
  'rooted',
  'still',
] as const;
export type Motion = (typeof MOTIONS)[number];

export const CATEGORIES = [
  'animal',
  'person',
  'monster',
  'machine',
  'vehicle',
  'food',
  'plant',
  'treasure',
  'toy',
  'household',
  'clothing',
  'tool',
  'weapon',
  'building',
  'nature',
  'fixture',
] as const;
export type Category = (typeof CATEGORIES)[number];

export const ACTIONS = ['idle', 'run', 'jump', 'fall', 'attack', 'hurt', 'defeat'] as const;
export type Action = (typeof ACTIONS)[number];

/** `side` faces right, and is mirrored for left. */
export type View = 'side' | 'front' | 'back';

/**
 * One flat SVG shape group, posed. Shapes are drawn in a 32×32 box with the feet at (16, 32), and may reach
 * 8 units outside it. Only `svg` is baked, so a pose costs nothing to add.
 */
export interface Layer {
  svg: string;
  /** The point that `angle` and the scales act around. Default: the feet. */
  pivot?: readonly [x: number, y: number];
  /** Degrees, clockwise. */
  angle?: number;
  scaleX?: number;
  scaleY?: number;
  dx?: number;
  dy?: number;
  /** Marks the head: hats sit on it, and a person's clothes are what lies below it. */
  head?: boolean;
  /** Marks a figure's own hat, which comes off when it is given another. */
  hat?: boolean;
}

/** The layers of one frame, back to front. */
export type Pose = readonly Layer[];

/** Frames by action. Whatever is left out is derived from `idle` and the thing's motion. */
export type Poses = { idle: readonly Pose[] } & Partial<Record<Action, readonly Pose[]>>;

export type Figure = { side: Poses } & Partial<Record<View, Poses>>;

export function svgsOf(figure: Figure): string[] {
  return Object.values(figure)
    .flatMap((poses) => Object.values(poses).flat(2))
    .map(({ svg }) => svg);
}

/** Lower case, singular, the usual name first. Other emoji that mean the thing come last. */
export interface Names {
  en: readonly [string, ...string[]];
  vi: readonly [string, ...string[]];
}

export interface Thing {
  /** Lower-case English words joined by hyphens. Saved games hold it, so it is never removed or renamed. */
  id: string;
  names: Names;
  category: Category;
  motion: Motion;
  /** The emoji that means it, which also gives its names in other languages. */
  emoji?: string;
  /** Size beside others in the same role: about 0.7 for an ant, 1.3 for a giraffe. Default 1. */
  scale?: number;
  /** Units to a cell, for a figure drawn on a pixel grid: it is shown at whole pixels to a cell where it can be. */
  cell?: number;
  /** An object with no eyes of its own, which is given some when it must act. */
  faceless?: boolean;
  /** A fixture shown exactly as drawn, with no outline or edge shading, so that it can tile or glow. */
  bare?: boolean;
  /** Frames a second of a fixture's idle clip, where the usual pace does not suit it. */
  idleFps?: number;
  figure(): Figure;
}

export const TINTS = [
  'red',
  'orange',
  'yellow',
  'green',
  'blue',
  'purple',
  'pink',
  'brown',
  'black',
  'white',
  'grey',
  'gold',
  'rainbow',
] as const;
export const VARIANTS = ['fire', 'ice', 'ghost', 'robot', 'zombie'] as const;
export const HATS = [
  'crown',
  'top-hat',
  'cap',
  'wizard-hat',
  'straw-hat',
  'party-hat',
  'pirate-hat',
  'santa-hat',
  'cowboy-hat',
  'helmet',
  'bow',
] as const;
export const BUILDS = ['tiny', 'giant'] as const;

/** A picture that a maker brought, facing right. Its rows hold a mark for each pixel (`own/marks.ts`). */
export interface Drawing {
  /** A `still` one is given eyes and feet when it must act. */
  motion: Motion;
  bare?: boolean;
  colours: string[];
  frames: { action: Action; rows: string[] }[];
  detail?: string[];
}

/** The recipe for a picture: a thing and its modifiers. */
export interface Art {
  id: string;
  /** The id of a biped whose clothes this animal wears, as in "a cat farmer". */
  outfit?: string;
  tint?: (typeof TINTS)[number];
  variant?: (typeof VARIANTS)[number];
  hat?: (typeof HATS)[number];
  build?: (typeof BUILDS)[number];
  /** Drawn in place of the thing and its outfit. */
  own?: Drawing;
}

/**
 * What a picture is drawn for. `actor` (about 24 pixels) and `boss` (48 to 64) are alive and have every action;
 * so is a `piece` (20), which fits a corridor whatever it is.
 * `landmark` (32), `prop` (16) and `pickup` (13) are the thing as it is. Fixtures have one size, whatever their use.
 */
export const USES = ['actor', 'boss', 'pickup', 'prop', 'piece', 'landmark'] as const;
export type Use = (typeof USES)[number];

/** In pixels, centred on the feet and standing on them. */
export interface Box {
  width: number;
  height: number;
}

export interface Clip {
  /** Indices into the sheet. */
  frames: number[];
  fps: number;
  loop: boolean;
}

export interface Sprite {
  /** Frames in one row. */
  sheet: Image;
  frameWidth: number;
  frameHeight: number;
  /** Where the feet are within a frame. */
  anchor: { x: number; y: number };
  clips: { idle: Clip } & Partial<Record<Action, Clip>>;
  box: Box;
}
