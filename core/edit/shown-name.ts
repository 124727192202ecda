import { fixtureLabel } from '../schema/catalogue/labels/fixtures.ts';
import type { CastMember } from '../schema/game.ts';
import type { Language } from '../schema/vocabulary.ts';
import { wishOf } from '../theme/cast.ts';

/** A fixture's name is its id, which no maker should see. Without a label it goes by its picture's. */
export function shownName({ id, role, name, art }: CastMember, language: Language): string {
  return role === 'fixture' && name === id
    ? (fixtureLabel(id, art.id)?.[language] ?? wishOf(art.id, language).name)
    : name;
}
