import { findThing } from '../../../assets-gen/sprites/catalogue.ts';
import type { Wish } from '../../schema/brief-base.ts';
import { wishOf } from '../../theme/cast.ts';
import { HABITATS } from '../../theme/habitats.ts';
import type { ActionBrief } from '../action/brief.ts';

const SPACEFARERS = 'asteroid comet planet star-fighter mothership alien-ship space-cruiser space-shuttle satellite';

function isOfSpace({ art }: Wish): boolean {
  return HABITATS.get(art.id)?.place === 'space' || SPACEFARERS.split(' ').includes(art.id);
}

/** With nothing said, a shooter is a spaceship in space. Elsewhere the hero is someone who can get about there. */
export function suggest(brief: ActionBrief): ActionBrief {
  const boss = typeof brief.boss === 'object' ? [brief.boss] : [];
  const named = [brief.hero ?? [], brief.enemies ?? [], boss, brief.hazards ?? [], brief.pickups ?? []].flat();
  const taken = new Set([...(brief.without ?? []), ...[...named, brief.friend].map((wish) => wish?.art.id)]);
  const free = (...ids: string[]): Wish[] =>
    ids.filter((id) => !taken.has(id) && findThing(id)).map((id) => wishOf(id, brief.language));
  const [first] = named;
  const place = brief.place ?? (!first || isOfSpace(first) ? 'space' : undefined);
  if (place === 'underwater') return { ...brief, hero: brief.hero ?? free('submarine')[0] };
  if (place === 'sky') return { ...brief, hero: brief.hero ?? free('biplane', 'airplane')[0] };
  if (place !== 'space') return { ...brief, hero: brief.hero ?? (brief.place ? undefined : free('biplane')[0]) };
  const ships = brief.form === 'upward' ? ['star-fighter', 'spaceship'] : ['spaceship', 'star-fighter'];
  return {
    ...brief,
    place,
    hero: brief.hero ?? free(...ships)[0],
    enemies: brief.enemies ?? free('alien-ship', 'space-invader', 'ufo', 'drone').slice(0, 3),
    hazards: brief.hazards ?? free('asteroid'),
  };
}
