import type { Random } from '../../../assets-gen/random.ts';
import { canWear } from '../../../assets-gen/sprites/draw.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Language, Look, Place, Season } from '../../schema/vocabulary.ts';
import { wishOf } from '../../theme/cast.ts';
import { impliedSeason } from '../../theme/look.ts';
import { type FarmBrief, Land } from './brief.ts';
import { GOODS, keepingOf } from './nature.ts';

export type FarmRole = 'crop' | 'animal' | 'enemy';

const IN_SEASON: Record<Season, string[]> = {
  spring: ['strawberry', 'carrot', 'tulip', 'potato'],
  summer: ['tomato', 'corn', 'watermelon', 'sunflower'],
  autumn: ['pumpkin', 'corn', 'apple', 'eggplant'],
  winter: ['cabbage', 'carrot', 'turnip', 'broccoli'],
};
const LOCAL_CROPS: Partial<Record<Place, string[]>> = {
  desert: ['watermelon', 'cactus', 'melon'],
  beach: ['coconut', 'pineapple', 'mango'],
  jungle: ['banana', 'pineapple', 'mango'],
  sweets: ['lollipop', 'cupcake', 'strawberry'],
  cave: ['mushroom', 'potato', 'carrot'],
  graveyard: ['pumpkin', 'mushroom', 'garlic'],
};
const LOCAL_HERDS: Partial<Record<Place, string[]>> = { desert: ['camel', 'goat'], mountain: ['goat', 'llama'] };
const FIRST_SEASONS: readonly Season[] = ['spring', 'spring', 'summer', 'autumn'];
const USUAL = { crop: 3, animal: 3, enemy: 2 };

/** The land that a place has by nature. */
const LANDS: Partial<Record<Place, Land>> = { beach: 'island', sky: 'island', desert: 'meadow', space: 'meadow' };

export interface FullFarm {
  look: Look;
  land: Land;
  hero: Wish;
  wishes: Record<FarmRole, Wish[]>;
}

/** The look that was asked for, with its gaps filled to suit the theme and with nothing that was `refused`. */
export function fillFarmLook(brief: FarmBrief, random: Random, refused: readonly (Place | Season)[] = []): Look {
  const isAllowed = (choice: Place | Season): boolean => !refused.includes(choice);
  const { palette = 'natural', hero, crops, animals } = brief;
  const places: Place[] = palette === 'spooky' ? ['graveyard', 'meadow'] : ['meadow'];
  const place = brief.place ?? places.find(isAllowed) ?? 'forest';
  const implied = impliedSeason({ place, palette }, hero?.art, [crops?.[0]?.art, animals?.[0]?.art]);
  const seasons = implied && isAllowed(implied) ? [implied] : FIRST_SEASONS.filter(isAllowed);
  const season = brief.season ?? (seasons.length > 0 ? random.fork('season').pick(seasons) : 'winter');
  return { place, season, palette };
}

/** Fills what the maker left open. A farm has pests only if they were asked for. */
export function fillFarm(brief: FarmBrief, random: Random): FullFarm {
  const { language } = brief;
  const look = fillFarmLook(brief, random);
  const named = [brief.hero, brief.crops, brief.animals, brief.enemies].flat();
  const taken = [...(brief.without ?? []), ...named.flatMap((wish) => wish?.art.id ?? [])];
  const givesRefused = ({ art }: Wish): boolean =>
    brief.without?.includes(GOODS[keepingOf(art.id).gives]?.[0] ?? '') ?? false;
  const usual = (role: FarmRole): Wish[] =>
    suggest(role, look, language, taken)
      .filter((wish) => role !== 'animal' || !givesRefused(wish))
      .slice(0, USUAL[role]);
  const enemy = brief.enemies ?? (brief.pests ? usual('enemy') : []);
  return {
    look,
    land: brief.land ?? LANDS[look.place] ?? random.fork('land').pick(Land.options),
    hero: dressed(brief.hero ?? wishOf('farmer', language)),
    wishes: {
      crop: brief.crops?.length ? brief.crops : usual('crop'),
      animal: brief.animals ?? usual('animal'),
      enemy,
    },
  };
}

/** Whom the theme would add, the most fitting first. */
export function suggest(role: FarmRole, { place, season }: Look, language: Language, taken: readonly string[]): Wish[] {
  const choices = {
    crop: [...(LOCAL_CROPS[place] ?? []), ...IN_SEASON[season], ...Object.values(IN_SEASON).flat()],
    animal: ['chicken', ...(LOCAL_HERDS[place] ?? []), 'cow', 'sheep', 'duck', 'goat', 'pig', 'rabbit'],
    enemy: ['crow', 'rabbit', 'mouse', 'mole', 'snail', 'fox'],
  }[role];
  return [...new Set(choices)].filter((id) => !taken.includes(id)).map((id) => wishOf(id, language));
}

/** An animal that runs a farm stands up in overalls, and so can face all four ways. */
export function dressed(hero: Wish): Wish {
  return hero.art.outfit || !canWear(hero.art.id) ? hero : { ...hero, art: { ...hero.art, outfit: 'farmer' } };
}
