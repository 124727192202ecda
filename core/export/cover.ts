import { letter } from '../../assets-gen/font/lettering.ts';
import { blit, createImage, enlarged, type Image } from '../../assets-gen/image.ts';
import { themeFor } from '../../assets-gen/palette/theme.ts';
import { encodePng } from '../../assets-gen/png.ts';
import { posterImage } from '../pack/poster.ts';
import type { Game } from '../schema/game.ts';

const ZOOM = 2;
/** Doubled, it is the 630×500 that itch.io asks for. */
const COVER = { width: 315, height: 250 };
const TITLE_MARGIN = 10;
/** Two lines of large letters. More would hide the scene. */
const TALLEST_TITLE = 70;

/** The game's cast in its scenery, under its title. */
export function coverImage(game: Game, { width, height }: { width: number; height: number }): Image {
  const poster = posterImage(game);
  const cover = createImage(width, height);
  blit(cover, poster, Math.round((width - poster.width) / 2), height - poster.height);
  const { accent, ink } = themeFor(game.look);
  const titleAt = (zoom: number): Image =>
    enlarged(letter(game.title, { colour: accent, rim: ink, widest: Math.floor((width - TITLE_MARGIN) / zoom) }), zoom);
  const large = titleAt(2);
  const title = large.height <= TALLEST_TITLE ? large : titleAt(1);
  blit(cover, title, Math.round((width - title.width) / 2), TITLE_MARGIN);
  return cover;
}

export function paintCover(game: Game): Uint8Array {
  return encodePng(enlarged(coverImage(game, COVER), ZOOM));
}
