import type { KindName } from '../../schema/brief.ts';
import type { Game } from '../../schema/game.ts';
import type { Ability, Art, Language, Part } from '../../schema/vocabulary.ts';
import { heroAbilities } from '../../summary.ts';

export interface Member {
  role: Part;
  name: string;
  art: Art;
}

/** What a reader may know of the game that is spoken about. */
export interface Scene {
  kind: KindName;
  language: Language;
  cast: Member[];
  abilities: Ability[];
  /** What the maker pointed at before speaking. */
  pointed?: Member;
}

export function sceneOf(game: Game): Scene {
  const cast = game.cast.flatMap(({ role, name, art }) => (role === 'fixture' ? [] : [{ role, name, art }]));
  return { kind: game.kind, language: game.language, cast, abilities: heroAbilities(game) };
}
