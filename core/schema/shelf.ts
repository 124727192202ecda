/** What the save browser and the studio both know. */

export const VIEWS = ['all', 'playing', 'favourites', 'bin'] as const;
export type View = (typeof VIEWS)[number];

export const MAX_CARDS = 200;
export const STARS_A_LEVEL = 3;

export const BACKUP_ENDING = 'playseed';
export const MAX_BACKUP_BYTES = 20e9;
/** How every backup begins, so that any other file is refused before it is copied. */
export const BACKUP_SIGNATURE = 'SQLite format 3\0';
