import type { Cel } from '../cel.ts';
import { withBolderEyes } from '../motion/face.ts';
import { type Lens, pixelise, type Still } from '../pixelise.ts';
import type { Subject } from '../subject.ts';
import type { Art, Pose } from '../types.ts';
import { hatter } from './hats.ts';
import { tinter } from './tint.ts';
import { skinner } from './variants.ts';

type Step = (still: Still) => Still;

const unchanged: Step = (still) => still;

/** One pose in flat colours, before and after its hat goes on. */
export interface Dressed {
  bare: Cel;
  hatted: Cel;
}

/** Returns a way to draw a subject's poses with an Art's modifiers. */
export function dresser({ thing, figure, rest }: Subject, art: Art, lens: Lens): (pose: Pose) => Dressed {
  const isEmojiAnimal = thing.category === 'animal' && !figure.side.run && lens.zoom > 0.55;
  const draw = (pose: Pose): Still => {
    const still = pixelise(art.hat ? pose.filter(({ hat }) => !hat) : pose, lens);
    // Seeds, chips and buttons are not eyes.
    if (thing.faceless) return { ...still, eyes: [] };
    return isEmojiAnimal ? { ...still, cel: withBolderEyes(still.cel, still.eyes) } : still;
  };
  const first = draw(rest);
  const dress = wardrobe(art, first, lens, {
    isPerson: thing.category === 'person',
    isBiped: thing.cell !== undefined,
  });
  return (pose) => dress(pose === rest ? first : draw(pose));
}

/** Returns a way to put an Art's modifiers on frames like `first`. A tint comes after a variant: "a blue fire cat". */
export function wardrobe(
  art: Art,
  first: Still,
  lens: Lens,
  { isPerson = false, isBiped = false } = {},
): (still: Still) => Dressed {
  const skin = art.variant ? skinner(art.variant, first, art.hat !== undefined) : unchanged;
  const tint = art.tint ? tinter(art.tint, skin(first), isPerson) : unchanged;
  const hat = hatter(art, first, lens, isBiped);
  return (still) => {
    const bare = tint(skin(still));
    return { bare: bare.cel, hatted: hat(bare).cel };
  };
}
