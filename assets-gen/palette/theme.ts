import type { Colour } from '../image.ts';
import type { Look, Palette } from '../look.ts';
import type { Theme } from '../scenery/types.ts';
import { settle } from './limited.ts';
import { type Stops, sample } from './oklab.ts';

/** Ink, muted, accent and paper. */
const THEMES: Record<Palette, Stops> = {
  natural: '#1e1a32 #9c9cc4 #ffd24a #fff8e8',
  night: '#0c0e28 #8498d0 #ffdc78 #eef4ff',
  sunset: '#2c1238 #d48c9c #ffc45c #fff2dc',
  neon: '#10062c #b484f0 #40f4ec #fff0ff',
  candy: '#44184c #e49cd0 #8cf4d4 #fff6fa',
  pastel: '#3c3658 #bcb4dc #ffd0a4 #fffcf4',
  spooky: '#140a20 #9c88b8 #b8f05c #f0f4dc',
  ocean: '#061c3c #68b0cc #8cf8dc #f0fffc',
  lava: '#1c060c #d07c64 #ffb030 #fff0d8',
  handheld: '#10281c #88ac48 #d8e89c #d8e89c',
  retro: '#140f24 #b8cce0 #f8bc44 #fff4d8',
  mono: '#161616 #9c9c9c #e0e0e0 #fafafa',
};

export function themeFor({ palette, season }: Look): Theme {
  const at = (position: number): Colour => settle(sample(THEMES[palette], position), palette);
  return { ink: at(0), muted: at(1 / 3), accent: at(2 / 3), paper: at(1), dust: at(season === 'winter' ? 1 : 0.93) };
}
