import type { Form } from '../../core/kinds/action/brief.ts';
import type { Ability, Goal, Language, Role } from '../../core/schema/vocabulary.ts';
import type { Text } from './en.ts';

/** What a key does: something that every game of the kind has, or whichever of some abilities the hero has. */
export type Use = keyof Text['keys'] | readonly Ability[];

/** How the studio speaks of one kind of game. */
interface KindText {
  name: string;
  /** In the empty box, while it changes the game. */
  placeholder: string;
  levels(count: number): string;
  /** Where its names for a game's fields are not the usual ones. */
  fields?: Record<string, string>;
  /** And for its roles: on a chip, and as the gallery's question. */
  roles?: Partial<Record<Role, readonly [label: string, question: string]>>;
  abilities?: Partial<Record<Ability, string>>;
}

export interface KindGuide extends Record<Language, KindText> {
  /** `arrows` are left and right. A key is not shown if the hero lacks its abilities, or the game has another form. */
  keys: readonly (readonly [key: string, use: Use, form?: Form])[];
  /** Goals whose chip needs no words, which would crowd the others. */
  evidentGoals: readonly Goal[];
  hasLives: boolean;
  /** Its hero can be given no ability. */
  isMoveless?: boolean;
}

export function counted(one: string): (count: number) => string {
  return (count) => (count === 1 ? `1 ${one}` : `${count} ${one}s`);
}

export function stages(count: number): string {
  return `${count} màn`;
}
