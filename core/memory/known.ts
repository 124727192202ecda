import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { foldForSearch } from '../library/search.ts';
import type { Belief, Character, Fact } from '../schema/memory.ts';
import { categoryOf } from '../understand/nouns.ts';
import { MUTUAL } from './kin.ts';
import { nameKey, slotOf } from './slots.ts';

/** As much of a fact as reading needs. One that is only now being told has no id. */
export type Held<Said extends Belief = Belief> = {
  id?: number;
  belief: Said;
  standing?: Fact['standing'];
  shareable?: boolean;
};

/** Someone whom words lead to, and the facts that led there. */
export interface Found {
  character: Character;
  through: Held[];
}

/** The open facts, as a reader asks about them. What another program says never hides a private fact of the same slot. */
export class Known {
  readonly #held: Map<string, Held>;

  constructor(facts: readonly Held[] = []) {
    const settled = facts
      .filter(({ standing }) => !standing || standing === 'phrasebook')
      .sort((one, other) => Number(other.shareable ?? false) - Number(one.shareable ?? false));
    this.#held = new Map(settled.map((fact) => [slotOf(fact.belief), fact]));
  }

  all<Type extends Belief['type']>(type: Type): Held<Belief & { type: Type }>[] {
    return [...this.#held.values()].filter((fact): fact is Held<Belief & { type: Type }> => fact.belief.type === type);
  }

  learn(belief: Belief): void {
    this.drop(belief);
    this.#held.set(slotOf(belief), { belief });
  }

  drop(belief: Belief): void {
    this.#held.delete(slotOf(belief));
  }

  /** A name typed without diacritics finds one that has them. */
  named(typed: string): Found | undefined {
    const [key, characters] = [nameKey(typed), this.all('character')];
    const fact =
      characters.find(({ belief }) => nameKey(belief.name) === key) ??
      characters.findLast(({ belief }) => foldForSearch(belief.name) === key);
    return fact && { character: fact.belief, through: [fact] };
  }

  /** Who is one of `relations` to `of`, or to the maker if that is null. A link is followed both ways. */
  related(of: string | null, relations: readonly string[]): Found | undefined {
    const isOwner = (name: string | null): boolean => nameKey(name ?? '') === nameKey(of ?? '');
    const links = this.all('link').toReversed();
    const fits = (relation: string): boolean =>
      relations.includes(relation) || (relations.includes('pet') && categoryOf(relation) === 'animal');
    const forward = links.find(({ belief }) => isOwner(belief.of) && fits(belief.relation));
    const link =
      forward ?? links.find(({ belief }) => belief.of && isOwner(belief.name) && MUTUAL[belief.relation]?.some(fits));
    const found = link && this.named((forward ? link.belief.name : link.belief.of) ?? '');
    return link && found && { ...found, through: [...found.through, link] };
  }
}

const DOGS = /^(labrador|corgi|poodle|dalmatian|husky|beagle|pug|bulldog|dachshund|shiba|chihuahua|puppy)$/;

/** A black cat is a cat, and a corgi a dog. */
export function speciesOf(id: string): string {
  if (DOGS.test(id)) return 'dog';
  if (id === 'kitten') return 'cat';
  const last = id.split('-').at(-1) ?? id;
  return categoryOf(id) === 'animal' && findThing(last)?.category === 'animal' ? last : id;
}
