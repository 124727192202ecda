import type { Category, Layer, Pose, Thing } from '../types.ts';
import { type Beat, GAITS, REST } from './gaits.ts';
import type { Part } from './parts.ts';

/** `en` and `vi` list names with commas between. The id, spaced, is the first English name. */
interface Label {
  en?: string;
  vi: string;
  emoji?: string;
  scale?: number;
}

type Define = (id: string, motion: keyof typeof GAITS, label: Label, parts: Part[]) => Thing;

function definer(category: Category): Define {
  return (id, motion, { en, vi, ...rest }, parts) => {
    const [usual = vi, ...others] = vi.split(', ');
    const clip = (beats: readonly Partial<Beat>[]): Pose[] =>
      beats.map((beat, tick) => pose(parts, { ...REST, tick, ...beat }));
    const { idle, run, jump, fall, attack } = GAITS[motion];
    return {
      id,
      names: { en: [id.replaceAll('-', ' '), ...(en?.split(', ') ?? [])], vi: [usual, ...others] },
      category,
      motion,
      ...rest,
      figure: () => ({
        side: { idle: clip(idle), run: clip(run), jump: clip(jump), fall: clip(fall), attack: clip(attack) },
      }),
    };
  };
}

export const animal = definer('animal');
export const monster = definer('monster');
export const machine = definer('machine');
export const vehicle = definer('vehicle');

function pose(parts: Part[], beat: Beat): Pose {
  return parts.flatMap((part) => part(beat)).map((layer) => carried(layer, beat));
}

/** Moves and squashes a layer with the whole creature, about its feet. */
function carried(layer: Layer, { dx, dy, squash }: Beat): Layer {
  const [x, y] = layer.pivot ?? [16, 32];
  return {
    ...layer,
    scaleX: (layer.scaleX ?? 1) * (1 + squash),
    scaleY: (layer.scaleY ?? 1) * (1 - squash),
    dx: dx + (layer.dx ?? 0) * (1 + squash) + (x - 16) * squash,
    dy: dy + (layer.dy ?? 0) * (1 - squash) + (32 - y) * squash,
  };
}
