import { type Figure, svgsOf, type Thing } from '../../types.ts';
import { FEATHERED } from './animals/feathered.ts';
import { FURRY } from './animals/furry.ts';
import { HOOFED } from './animals/hoofed.ts';
import { SCALY } from './animals/scaly.ts';
import { bipedFigure, type Outfit } from './body.ts';
import { ADVENTURERS } from './looks/adventurers.ts';
import { CALLINGS } from './looks/callings.ts';
import { FAMILY } from './looks/family.ts';
import { FOLKLORE } from './looks/folklore.ts';
import { JOBS } from './looks/jobs.ts';
import { MONSTER_LOOKS } from './looks/monsters.ts';
import { PERFORMERS } from './looks/performers.ts';
import { SHOWPEOPLE } from './looks/showpeople.ts';
import { SPORTS } from './looks/sports.ts';
import { STORYBOOK } from './looks/storybook.ts';
import { TOWNSFOLK } from './looks/townsfolk.ts';
import { TRADES } from './looks/trades.ts';
import { TRAVELLERS } from './looks/travellers.ts';
import { CELL } from './part.ts';

export { HAT_SVGS } from './loose-hats.ts';

/**
 * Pixels to a unit for an actor. Bipeds and outfits are drawn pixel by pixel for this zoom and its multiples, standing
 * on y = 32, so they need a fixed lens: fitting them to their bounds smears the faces.
 */
export const ACTOR_ZOOM: number = 1 / CELL;

const LOOKS = [
  ...FAMILY,
  ...JOBS,
  ...TRAVELLERS,
  ...TRADES,
  ...PERFORMERS,
  ...ADVENTURERS,
  ...STORYBOOK,
  ...MONSTER_LOOKS,
  ...CALLINGS,
  ...FOLKLORE,
  ...SHOWPEOPLE,
  ...TOWNSFOLK,
  ...SPORTS,
];
const OUTFITS = new Map(LOOKS.map(({ id, outfit }) => [id, outfit]));
const ANIMALS = new Map(Object.entries({ ...FURRY, ...HOOFED, ...SCALY, ...FEATHERED }));

export const BIPEDS: Thing[] = LOOKS.map(({ wearer, outfit, ...thing }) => ({
  ...thing,
  motion: 'walk',
  figure: () => bipedFigure(wearer, outfit),
}));

export const ANIMAL_HEAD_IDS: string[] = [...ANIMALS.keys()];

/** An animal on two legs in a biped's clothes, or nothing if either id has no such part. */
export function wearOutfit(animalId: string, outfitId: string): Figure | undefined {
  const [animal, outfit] = [ANIMALS.get(animalId), OUTFITS.get(outfitId)];
  return animal && outfit && bipedFigure(animal, outfit);
}

const NOTHING_ON: Outfit = { clothes: { torso: () => '' } };

/** The SVG that `wearOutfit` needs beyond that of `BIPEDS`. No layer mixes an animal with its clothes. */
export function outfitParts(): string[] {
  return [...new Set([...ANIMALS.values()].flatMap((animal) => svgsOf(bipedFigure(animal, NOTHING_ON))))];
}
