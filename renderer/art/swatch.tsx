import type { ReactElement } from 'react';
import type { Palette } from '../../core/schema/vocabulary.ts';

const SWATCHES: Record<Palette, readonly [sky: string, sun: string, hill: string, ground: string]> = {
  natural: ['#8fd3ff', '#fff3a6', '#6cc551', '#96613b'],
  night: ['#1d2557', '#f4f0c8', '#35548a', '#1a2340'],
  sunset: ['#ff9a5c', '#ffe98a', '#c24d72', '#5c2a5e'],
  neon: ['#1c0b3d', '#ff3ea5', '#19e6e0', '#6a24d6'],
  candy: ['#ffb3dc', '#fffbe0', '#6fe3c8', '#f0559c'],
  pastel: ['#dcd8ff', '#fff6d6', '#bfe8cd', '#f3c6c0'],
  spooky: ['#3b2058', '#ff9b2f', '#6f9c3a', '#20142f'],
  ocean: ['#7fe0e8', '#effffb', '#1c93bd', '#124a80'],
  lava: ['#4a1218', '#ffd23d', '#f04e1f', '#24101a'],
  handheld: ['#d3e39a', '#8bac3f', '#4a7a3a', '#1b3b24'],
  retro: ['#2f8fff', '#ffe92e', '#12c93c', '#e8234d'],
  mono: ['#e4e4e4', '#ffffff', '#8a8a8a', '#303030'],
};

/** A tiny landscape in the palette's colours. */
export function Swatch({ palette }: { palette: Palette }): ReactElement {
  const [sky, sun, hill, ground] = SWATCHES[palette];
  return (
    <svg viewBox="0 0 24 24" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h24v24H0z" fill={sky} />
      <circle cx="16" cy="7.5" r="3.3" fill={sun} />
      <path d="M0 13q6-6 12-1t12 1v11H0z" fill={hill} />
      <path d="M0 19q12-3 24 0v5H0z" fill={ground} />
    </svg>
  );
}
