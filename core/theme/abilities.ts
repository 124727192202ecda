import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import type { Brief } from '../schema/brief.ts';
import type { Ability, Art } from '../schema/vocabulary.ts';

/** Who is known for each ability, by picture or outfit. */
const KNOWN_FOR: Partial<Record<Ability, string>> = {
  sword: 'knight samurai warrior viking pirate',
  'wall-jump': 'ninja',
  dash: 'ninja',
  shoot: 'wizard witch tank archer mech',
  // Birds that are drawn walking still have wings. Penguins, ostriches and kiwis are rightly missing.
  glide: 'chicken rooster chick duck goose swan turkey peacock flamingo stork heron crane fairy angel',
};

export function knownAbilities({ id, outfit }: Art): Ability[] {
  const known = Object.entries(KNOWN_FOR)
    .filter(([, ids]) => ids.split(' ').some((one) => one === id || one === outfit))
    .map(([ability]) => ability as Ability);
  return findThing(id)?.motion === 'flap' ? [...known, 'glide'] : known;
}

/** What was asked, and what the hero is known for unless that was refused. */
export function fillAbilities(art: Art, asked: Brief['abilities']): Brief['abilities'] {
  return { ...Object.fromEntries(knownAbilities(art).map((ability) => [ability, true])), ...asked };
}
