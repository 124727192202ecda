export const PLACES = [
  'meadow',
  'forest',
  'jungle',
  'desert',
  'beach',
  'underwater',
  'mountain',
  'cave',
  'volcano',
  'castle',
  'graveyard',
  'city',
  'sky',
  'space',
  'sweets',
  'house',
] as const;
export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export const PALETTES = [
  'natural',
  'night',
  'sunset',
  'neon',
  'candy',
  'pastel',
  'spooky',
  'ocean',
  'lava',
  'handheld',
  'retro',
  'mono',
] as const;

export type Place = (typeof PLACES)[number];
export type Season = (typeof SEASONS)[number];
export type Palette = (typeof PALETTES)[number];

/** Place picks the scenery, season the foliage and weather, palette the grading. */
export interface Look {
  place: Place;
  season: Season;
  palette: Palette;
}

export const TILE = 16;
export const VIEW_WIDTH = 480;
export const VIEW_HEIGHT = 270;
