import type { Image } from '../image.ts';

/** How a crop grows, which decides the plant that its picture is shown on. */
export const PLANT_FORMS = ['root', 'leafy', 'bush', 'stalk', 'tree'] as const;
export type PlantForm = (typeof PLANT_FORMS)[number];

/** Frames of one size in a row. */
export interface Strip {
  sheet: Image;
  frameWidth: number;
  frameHeight: number;
  /** The point of a frame that stands on the ground: the middle of the bottom edge of its footprint. */
  anchor: { x: number; y: number };
}

/** What looks different in each season. */
export type SeasonalName =
  'house' | 'stall' | 'bin' | 'bench' | 'trough' | 'tree' | 'stump' | 'rock' | 'fence' | 'scarecrow' | 'lamp' | 'soil';

export type IconName =
  'hoe' | 'can' | 'axe' | 'pick' | 'rod' | 'hay' | 'seeds' | 'wood' | 'stone' | 'coin' | 'sun' | 'moon' | 'rain';

/** What looks the same all year. */
export type SteadyName =
  'room' | 'bed' | 'sprinkler' | 'windows' | 'glow' | 'bobber' | 'bubble' | `plant-${PlantForm}` | `icon-${IconName}`;

export interface FarmSeason {
  land: Image;
  props: Record<SeasonalName, Strip>;
}

export interface FarmPictures {
  /** All four, in the order in which they will come, starting with the look's own. */
  seasons: FarmSeason[];
  props: Record<SteadyName, Strip>;
}
