import type { Look, Season } from '../look.ts';
import { GRADES } from '../palette/grades.ts';
import { stamp } from './paint/brushes.ts';
import { Canvas } from './paint/canvas.ts';
import { Colouring } from './paint/colouring.ts';
import { INK } from './paint/inks.ts';
import { glints, LEAVES, type Particle, PETALS, RED_LEAVES, SNOW, SNOWFLAKES } from './particles.ts';
import { SCENES } from './places/index.ts';
import type { Weather } from './types.ts';

const SEASON_PARTICLES: Record<Season, readonly Particle[]> = {
  spring: [PETALS],
  summer: [],
  autumn: [LEAVES, RED_LEAVES],
  winter: [SNOW, SNOWFLAKES],
};

export function paintWeather(look: Look): Weather[] {
  const scene = SCENES[look.place];
  const colouring = new Colouring(look, scene);
  const seasonal = scene.seasonParticles?.[look.season] ?? SEASON_PARTICLES[look.season];
  const fireflies = GRADES[look.palette].key === 'dark' && look.season !== 'winter' ? [glints('lamp', 12)] : [];

  return [...scene.particles, ...fireflies, ...seasonal].map(({ ramp, frames, velocity, ...motion }) => {
    const size = frames[0]?.split(' ').length ?? 1;
    const canvas = new Canvas(size * frames.length, 0, size, look.season);
    for (const [index, frame] of frames.entries()) stamp(canvas, index * size + (size >> 1), size, INK[ramp], frame);
    const sheet = colouring.near(canvas.inks, canvas.width);
    return { front: false, ...motion, sheet, velocity: { x: velocity[0], y: velocity[1] } };
  });
}
