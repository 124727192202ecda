import type { Image, Region } from '../image.ts';

export interface Glyph extends Region {
  /** From the top of the line down to the top of the picture. */
  top: number;
  advance: number;
  /** An emoji keeps its own colours. Other glyphs are white, to be tinted. */
  coloured: boolean;
}

/** Just the glyphs that some texts need, since the web engine has no system fonts. */
export interface PixelFont {
  atlas: Image;
  lineHeight: number;
  /** Keyed by grapheme cluster, the space included. */
  glyphs: Record<string, Glyph>;
}
