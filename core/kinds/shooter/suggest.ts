import type { Random } from '../../../assets-gen/random.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Place } from '../../schema/vocabulary.ts';
import { wishOf } from '../../theme/cast.ts';
import { HABITATS } from '../../theme/habitats.ts';
import { fillLook } from '../../theme/look.ts';
import type { ActionBrief } from '../action/brief.ts';
import { mannerOf } from './nature.ts';

const SPACEFARERS = 'asteroid comet planet star-fighter mothership alien-ship space-cruiser space-shuttle satellite';
const CRAFT: Partial<Record<Place, string>> = { space: 'spaceship', underwater: 'submarine', sky: 'biplane' };
/** What tumbles through each place, where that is not rocks. The theme's own hazards belong on the ground. */
const DEBRIS: Partial<Record<Place, string>> = {
  space: 'asteroid',
  underwater: 'sea-urchin',
  sky: 'storm-cloud',
  jungle: 'log',
  forest: 'log',
  graveyard: 'skull',
  castle: 'barrel',
  city: 'brick',
  house: 'boot',
};
/** Who is known for firing what, by picture, outfit or variant. */
const KNOWN_SHOTS: Record<string, string> = {
  flame: 'dragon phoenix flame-spirit lava-monster fire',
  snowflake: 'snowman yeti ice-spirit ice',
};

function isOfSpace({ art }: Wish): boolean {
  return HABITATS.get(art.id)?.place === 'space' || SPACEFARERS.split(' ').includes(art.id);
}

/** With nothing said, a shooter is a spaceship in space. */
export function suggest(brief: ActionBrief, random: Random): ActionBrief {
  const boss = typeof brief.boss === 'object' ? [brief.boss] : [];
  const named = [brief.hero ?? [], brief.enemies ?? [], boss, brief.hazards ?? [], brief.pickups ?? []].flat();
  const taken = new Set([...(brief.without ?? []), ...[...named, brief.friend].map((wish) => wish?.art.id)]);
  const free = (...ids: (string | undefined)[]): Wish[] =>
    ids.flatMap((id) => (id === undefined || taken.has(id) ? [] : wishOf(id, brief.language)));
  const [first] = named;
  const place = brief.place ?? (!first || isOfSpace(first) ? 'space' : fillLook(brief, random).place);
  const hero = brief.hero ?? free(CRAFT[place] ?? (brief.place ? undefined : 'biplane'))[0];
  const { id, outfit, variant } = hero?.art ?? {};
  const [shot] =
    Object.entries(KNOWN_SHOTS).find(([, ids]) => ids.split(' ').some((one) => [id, outfit, variant].includes(one))) ??
    [];
  const tumbles = brief.enemies?.some((wish) => mannerOf(wish) === 'tumbler');
  return {
    ...brief,
    place,
    hero,
    shot: brief.shot ?? free(shot)[0],
    enemies:
      place === 'space' ? (brief.enemies ?? free('alien-ship', 'space-invader', 'ufo')).map(brightened) : brief.enemies,
    // Beside enemies that tumble, nobody could tell which were which.
    hazards: brief.hazards ?? (tumbles ? [] : free(DEBRIS[place], 'rock').slice(0, 1)),
  };
}

/** An invader's own colour is lost against space. */
function brightened(wish: Wish): Wish {
  return wish.art.id === 'space-invader' ? { ...wish, art: { ...wish.art, tint: wish.art.tint ?? 'orange' } } : wish;
}
