import type { Season } from '../look.ts';
import type { Random } from '../random.ts';
import type { Canvas } from './paint/canvas.ts';
import type { Distance } from './paint/colouring.ts';
import type { Ramps } from './paint/inks.ts';
import type { Particle } from './particles.ts';

/** Paints in view coordinates. It must draw the same numbers from `random` in every season. */
export type Painter = (canvas: Canvas, random: Random) => void;

export interface SceneLayer extends Distance {
  parallax: number;
  paint: Painter;
  drift?: number;
  /** Hangs from the top of the view and stays there. */
  ceiling?: boolean;
  /** Left out when the sun is low, because it would hide it. */
  hidesSun?: boolean;
  /** Snow does not settle on it. */
  sheltered?: boolean;
}

export interface Prop {
  /** The cells of level ground and of clear air that it needs. */
  cells: readonly [across: number, up: number];
  /** Paints it standing on, or hanging from, the point (x, 0). Each variant has another `x`. */
  paint(canvas: Canvas, x: number): void;
  hangs?: boolean;
}

/** Each part is a strip that repeats sideways. */
export interface Ground {
  /** Fills a square that also repeats downwards. */
  fill: Painter;
  /** The surface: row 0 is walked on, and tufts stand above it. */
  cap(canvas: Canvas): void;
  /** Row 0 is walked on. */
  ledge(canvas: Canvas): void;
  /** The 32 rows at the bottom of a pit. */
  pit(canvas: Canvas): void;
  /** Small things found deep down, each within 16 pixels square. */
  buried: readonly ((canvas: Canvas) => void)[];
  /** Straight edges and sharp corners, for what was built rather than worn. */
  built?: boolean;
}

/** Everything that makes a place look like itself. */
export interface Scene {
  ramps: Ramps;
  /** Wins over the season's usual ramps, which win over `ramps`. */
  seasonRamps?: Partial<Record<Season, Ramps>>;
  /** What the sky holds unless the palette says otherwise: a sun, a moon and stars, stars alone, or nothing. */
  heavens: 'day' | 'night' | 'stars' | 'overcast' | 'hidden';
  /** Its sky is lightest at the top, so a palette's sky is turned over to match. */
  litFromAbove?: boolean;
  /** No snow settles on its props. */
  indoors?: boolean;
  /** Adds to the sky's gradient, under the sun or moon. */
  sky?: Painter;
  /** Back to front. */
  layers: readonly SceneLayer[];
  ground: Ground;
  props: readonly Prop[];
  /** Always in the air. */
  particles: readonly Particle[];
  /** Replaces the usual petals, leaves and snow. */
  seasonParticles?: Partial<Record<Season, readonly Particle[]>>;
}
