import { isDeepStrictEqual } from 'node:util';
import type { Character } from '../schema/memory.ts';
import type { Language } from '../schema/vocabulary.ts';
import type { Member } from '../understand/tweak/scene.ts';
import type { Fix } from './corrections.ts';
import { type Amendment, fixesIn } from './fixes.ts';
import { isGivenName } from './hear-character.ts';
import { type Held, Known } from './known.ts';

export interface Amended extends Amendment {
  /** The names that the change gave. */
  names: string[];
  /** Whether the game is still as it was read, near enough. */
  isFresh: boolean;
  /** The characters that were first met in this game, and so still follow it. */
  met: string[];
}

/** Pure. What a change to the cast or the kind teaches. */
export function lessonsOf(change: Amended, facts: readonly Held[]): { characters: Character[]; fixes: Fix[] } {
  const { names, met, before, after } = change;
  const known = new Known(facts);
  const isChanged = (member: Member): boolean => !before.cast.some((other) => isDeepStrictEqual(other, member));
  const characters = after.cast.filter(isChanged).flatMap(({ name, art }): Character[] => {
    const was = known.named(name)?.character;
    const isLearnt = was
      ? was.passing && (met.includes(name) || names.includes(name))
      : names.includes(name) && isName(name);
    return isLearnt ? [{ type: 'character', name, art, passing: true }] : [];
  });
  const isRecast = names.length > 0 || after.cast.some((member) => isChanged(member) && known.named(member.name));
  return { characters, fixes: change.isFresh && !isRecast && change.sentence !== '' ? fixesIn(change) : [] };
}

/** In either language, since a name does not say which it is in. */
export function isName(name: string): boolean {
  return (['en', 'vi'] satisfies Language[]).every((language) => isGivenName(name, language));
}
