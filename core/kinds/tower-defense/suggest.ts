import type { Random } from '../../../assets-gen/random.ts';
import type { Place } from '../../schema/vocabulary.ts';
import { takenPictures } from '../../theme/cast.ts';
import { HABITATS } from '../../theme/habitats.ts';
import { fillLook } from '../../theme/look.ts';
import type { ActionBrief } from '../action/brief.ts';
import { freeWishes } from '../arcade/suggest.ts';
import { dressedAs } from './armoury.ts';
import { isCreature } from './cast.ts';

const TREASURES: Partial<Record<Place, string>> = {
  meadow: 'windmill',
  forest: 'cottage',
  jungle: 'treehouse',
  desert: 'pyramid',
  beach: 'treasure-chest',
  underwater: 'pearl',
  cave: 'gem',
  volcano: 'treasure-chest',
  graveyard: 'church',
  city: 'bank',
  space: 'rocket',
  sweets: 'birthday-cake',
  house: 'cookie',
};

/** Unless the maker says otherwise there is something to defend, invaders drop coins, and no plot is cluttered. */
export function suggest(brief: ActionBrief, random: Random): ActionBrief {
  const { language, towers = [] } = brief;
  const [first] = towers;
  // The ground is that of whatever is defended, if it has a home.
  const host = brief.friend && HABITATS.has(brief.friend.art.id) ? brief.friend : (brief.hero ?? first);
  const { place } = fillLook({ ...brief, hero: host }, random);
  const chief = first && isCreature(first) ? dressedAs(first, 'chief', language) : undefined;
  return {
    ...brief,
    place,
    without: takenPictures(brief),
    hero: brief.hero ?? chief ?? freeWishes(brief, ['builder'])[0],
    friend: brief.friend ?? freeWishes(brief, [TREASURES[place], 'castle', 'treasure-chest', 'crown'])[0],
    pickups: brief.pickups ?? freeWishes(brief, ['coin']),
    hazards: brief.hazards ?? [],
  };
}
