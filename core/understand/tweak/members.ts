import { findThing } from '../../../assets-gen/sprites/catalogue.ts';
import { englishForms } from '../forms.ts';
import type { Candidate } from '../lookup.ts';
import { bare, keysOf, type Token } from '../tokens.ts';
import type { Member } from './scene.ts';

/** Pictures that makers call by each other's names, as they look alike on screen. */
const ALIKE = [
  'mouse rat hamster',
  'dog puppy poodle',
  'cat kitten',
  'chicken hen rooster chick',
  'gem diamond crystal',
  'bee wasp',
  'spikes thorns',
  'bird crow seagull eagle vulture owl parrot pigeon hawk',
  'dinosaur t-rex raptor triceratops brontosaurus',
  'alien space-invader',
  'flame fire',
  'rabbit hare',
  'frog toad',
].map((group) => group.split(' '));

/** A boss comes last, since "the bats" are not their king. */
function inOrder(cast: readonly Member[]): Member[] {
  return cast.toSorted((a, b) => Number(a.role === 'boss') - Number(b.role === 'boss'));
}

/** Who is drawn as this very thing. */
export function memberShowing({ sense, plural }: Candidate, cast: readonly Member[]): Member | undefined {
  if (sense.is !== 'thing') return undefined;
  const [first, second] = inOrder(cast).filter(({ art }) => art.id === sense.id || art.outfit === sense.id);
  // "The cars" are the hero's rivals, and "the archers" are not their chief.
  const isOther =
    first?.role === 'hero' && second !== undefined && (second.role === 'tower' || (plural && second.role !== 'boss'));
  return isOther ? second : first;
}

/** Who might loosely be called so: a polar bear is "the bear", and a crow "the bird". */
export function memberLike({ sense, phrase }: Candidate, cast: readonly Member[]): Member | undefined {
  if (sense.is !== 'thing') return undefined;
  const isWithin = (name: string): boolean => ` ${name.toLowerCase().replaceAll('-', ' ')} `.includes(` ${phrase} `);
  return inOrder(cast).find(({ art, name }) => {
    const names = findThing(art.id)?.names;
    return (
      [name, art.id, ...(names?.en ?? []), ...(names?.vi ?? [])].some(isWithin) ||
      ALIKE.some((group) => group.includes(art.id) && group.includes(sense.id))
    );
  });
}

/** Returns a function that finds whose name, as the game spells it, begins at a token. */
export function nameFinder(
  tokens: readonly Token[],
  cast: readonly Member[],
): (at: number) => { member: Member; length: number } | undefined {
  const names = inOrder(cast)
    .map((member) => ({ member, keys: keysOf(member.name.toLowerCase()) }))
    .sort((a, b) => b.keys.length - a.keys.length);
  const spells = (key: string, typed = ''): boolean =>
    typed === bare(key) || (typed.startsWith(key.slice(0, 2)) && englishForms(typed).some((form) => form.key === key));
  return (at) => {
    const found = names.find(
      ({ keys }) => keys.length > 0 && keys.every((key, offset) => spells(key, tokens[at + offset]?.key)),
    );
    return found && { member: found.member, length: found.keys.length };
  };
}
