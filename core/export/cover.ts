import { letter } from '../../assets-gen/font/lettering.ts';
import { blit, createImage, enlarged, fill, type Image } from '../../assets-gen/image.ts';
import { themeFor } from '../../assets-gen/palette/theme.ts';
import { encodePng } from '../../assets-gen/png.ts';
import { KINDS } from '../kinds/index.ts';
import { posterImage } from '../pack/poster.ts';
import type { Game } from '../schema/game.ts';

const ZOOM = 2;
/** Doubled, it is the 630×500 that itch.io asks for. */
const COVER = { width: 315, height: 250 };
const TITLE_MARGIN = 10;
/** Two lines of large letters in the sky, or one on a ribbon. More would hide the scene. */
const TALLEST_TITLE = { inSky: 70, onRibbon: 40 };

/** The game's cast in its scenery, with its title. */
export function coverImage(game: Game, { width, height }: { width: number; height: number }): Image {
  const poster = posterImage(game);
  const cover = createImage(width, height);
  // On a farm the buildings are at the top. Every other poster leaves it free.
  const hasSky = KINDS[game.kind].scenery !== 'farm';
  blit(cover, poster, Math.round((width - poster.width) / 2), hasSky ? height - poster.height : 0);
  const { accent, ink } = themeFor(game.look);
  const titleAt = (zoom: number): Image =>
    enlarged(letter(game.title, { colour: accent, rim: ink, widest: Math.floor((width - TITLE_MARGIN) / zoom) }), zoom);
  const large = titleAt(2);
  const title = large.height <= TALLEST_TITLE[hasSky ? 'inSky' : 'onRibbon'] ? large : titleAt(1);
  const top = hasSky ? TITLE_MARGIN : height - title.height;
  if (!hasSky) fill(cover, { x: 0, y: top, width, height: title.height }, ink);
  blit(cover, title, Math.round((width - title.width) / 2), top);
  return cover;
}

export function paintCover(game: Game): Uint8Array {
  return encodePng(enlarged(coverImage(game, COVER), ZOOM));
}
