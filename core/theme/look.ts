import type { Look } from '../../assets-gen/look.ts';
import type { Random } from '../../assets-gen/random.ts';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import type { ActionBrief } from '../kinds/action/brief.ts';
import type { PlatformerBrief } from '../kinds/platformer/brief.ts';
import type { Art, Palette, Place, Season } from '../schema/vocabulary.ts';
import { HABITATS, type Habitat } from './habitats.ts';

const ANYWHERE: readonly Place[] = ['meadow', 'forest', 'jungle', 'beach', 'mountain', 'sky', 'city', 'castle'];
const SNOWY: readonly Place[] = ['forest', 'mountain', 'meadow', 'city'];
const MOOD_PLACES: Partial<Record<Palette, Place>> = {
  spooky: 'graveyard',
  candy: 'sweets',
  neon: 'city',
  lava: 'volcano',
};
const MILD: readonly Season[] = ['spring', 'summer', 'autumn'];
/** Places that turn with the year. The others look most like themselves in summer. */
const LEAFY: readonly Place[] = ['meadow', 'forest', 'mountain', 'city', 'castle'];

/** The look that was asked for, with its gaps filled from the homes of the cast. */
export function fillLook(
  brief: ActionBrief & Pick<PlatformerBrief, 'ideas'>,
  random: Random,
  refused: readonly (Place | Season)[] = [],
): Look {
  const allowed = <Choice extends Place | Season>(choices: readonly (Choice | undefined)[]): Choice[] =>
    choices.filter((choice): choice is Choice => choice !== undefined && !refused.includes(choice));
  const choose = <Choice extends Place | Season>(
    name: string,
    apt: (Choice | undefined)[],
    any: readonly Choice[],
  ): Choice => allowed(apt)[0] ?? random.fork(name).pick(allowed(any).length > 0 ? allowed(any) : any);

  const hero = brief.hero?.art;
  const boss = typeof brief.boss === 'object' ? brief.boss : undefined;
  const others = [brief.friend, boss, ...(brief.enemies ?? []), ...(brief.pickups ?? [])].map((wish) => wish?.art.id);
  const homes = [hero?.outfit, hero?.id, ...others].map(homeOf);
  const isSnowy = brief.season ? brief.season === 'winter' : brief.ideas?.ice === true;
  const homePlaces = homes
    .map((home) => home?.place)
    .filter((place) => !isSnowy || (place !== 'desert' && place !== 'jungle' && place !== 'volcano'));
  const moodPlace = (brief.palette && MOOD_PLACES[brief.palette]) ?? (brief.ideas?.flood ? 'volcano' : undefined);
  const place =
    brief.place ??
    choose<Place>('place', [...homePlaces.slice(0, 2), moodPlace, ...homePlaces], isSnowy ? SNOWY : ANYWHERE);

  const { palette = 'natural' } = brief;
  const implied = impliedSeason({ place, palette }, hero, [brief.pickups?.[0]?.art]);
  const apt = LEAFY.includes(place) ? (isSnowy ? 'winter' : implied) : (implied ?? 'summer');
  return { place, season: brief.season ?? choose<Season>('season', [apt], MILD), palette };
}

/** The season that a theme calls for, if any: autumn for Halloween, or winter for Santa. */
export function impliedSeason(
  { place, palette }: Omit<Look, 'season'>,
  hero: Art | undefined,
  others: readonly (Art | undefined)[],
): Season | undefined {
  const isLeafy = LEAFY.includes(place);
  if (isLeafy && hero?.variant === 'ice') return 'winter';
  if (palette === 'spooky' || place === 'graveyard') return 'autumn';
  const ids = isLeafy ? [hero?.outfit, hero?.id, ...others.map((art) => art?.id)] : [];
  return ids.map((id) => homeOf(id)?.season).find((season) => season !== undefined);
}

function homeOf(id: string | undefined): Habitat | undefined {
  if (id === undefined) return undefined;
  const thing = findThing(id);
  return (
    HABITATS.get(id) ?? (thing?.category === 'animal' && thing.motion === 'swim' ? { place: 'underwater' } : undefined)
  );
}
