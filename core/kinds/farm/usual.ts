import type { Components } from '../../schema/components.ts';
import type { CastMember, Game } from '../../schema/game.ts';
import { farmerOf, fixturesOf, homesteadOf, memberOf, termsAt } from './cast.ts';

export function usual({ difficulty, language, look }: Game, member: CastMember): Components {
  const { id, role } = member;
  if (role === 'hero') return farmerOf(member, difficulty, true).components;
  if (role === 'crop' || role === 'animal' || role === 'enemy')
    return memberOf(role, Number(id.split('-').at(-1)), member, difficulty).components;
  const house = homesteadOf({ goalCoins: termsAt(difficulty).goalCoins }, look.place === 'desert');
  return [house, ...fixturesOf(language)].find((each) => each.id === id)?.components ?? {};
}
