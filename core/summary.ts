import { placedActors } from './assemble/cast.ts';
import { layoutHash } from './hash.ts';
import { granting, paceOf, releasedBy } from './schema/components.ts';
import type { CastMember, Game } from './schema/game.ts';
import { Ability, type Look, type Role } from './schema/vocabulary.ts';

export interface CastSummary {
  role: Exclude<Role, 'fixture'>;
  name: string;
  art: string;
  count?: number;
  health?: number;
  speed?: number;
  shoots?: boolean;
}

export type GameDescription = Pick<
  Game,
  'seed' | 'title' | 'language' | 'kind' | 'goal' | 'difficulty' | 'lives' | 'assist'
> &
  Look & { levels: number; abilities: Ability[]; jumpHeight?: number; cast: CastSummary[]; layout: string };

/** Describes the assembled game, never what was only asked for. */
export function describeGame(game: Game): GameDescription {
  const { seed, title, language, kind, goal, difficulty, lives, assist, look } = game;
  const hero = game.cast.find((member) => member.role === 'hero')?.components ?? {};
  const counts = countCast(game);
  return {
    seed,
    title,
    language,
    kind,
    goal,
    difficulty,
    levels: countLevels(game),
    lives,
    assist,
    ...look,
    abilities: heroAbilities(game),
    ...(hero.jump && { jumpHeight: hero.jump.heightTiles }),
    cast: game.cast.flatMap((member) => describeMember(member, counts.get(member.id) ?? 0)),
    layout: layoutHash(game.levels),
  };
}

/** A farm has one piece of land, and its levels are its seasons. */
export function countLevels({ cast, levels }: Game): number {
  return cast.find(({ components }) => components.ledger)?.components.ledger?.seasons ?? levels.length;
}

export type Portrait = Pick<CastMember, 'id' | 'role' | 'name' | 'art'>;

/** The summary's cast with whole recipes for their pictures, so that a pink dragon's portrait is pink. */
export function portraitsOf(game: Game): Portrait[] {
  const counts = countCast(game);
  return game.cast
    .filter((member) => describeMember(member, counts.get(member.id) ?? 0).length > 0)
    .map(({ id, role, name, art }) => ({ id, role, name, art }));
}

/** How many of each cast member the whole game holds, by id. */
export function countCast(game: Pick<Game, 'cast' | 'levels'>): Map<string, number> {
  const counts = new Map<string, number>();
  const add = (id: string, count: number): unknown => counts.set(id, (counts.get(id) ?? 0) + count);
  for (const { cast, components } of game.levels.flatMap((level) => placedActors(game.cast, level))) {
    add(cast, 1);
    for (const { member, count } of releasedBy(components)) add(member, count);
  }
  return counts;
}

export function heroAbilities({ cast }: Pick<Game, 'cast'>): Ability[] {
  const hero = cast.find((member) => member.role === 'hero')?.components ?? {};
  return Ability.options.filter((ability) =>
    ability === 'double-jump' ? hero.jump?.airJumps : granting(hero, ability).length > 0,
  );
}

function describeMember({ role, name, art, components }: CastMember, count: number): CastSummary[] {
  if (role === 'fixture' || count === 0) return [];
  const { health } = components;
  const pace = paceOf(components);
  return [
    {
      role,
      name,
      art: art.outfit ? `${art.id}-${art.outfit}` : art.id,
      ...(role !== 'hero' && { count }),
      ...(health && { health: health.points }),
      ...((health ?? pace) && { speed: pace?.speed ?? 0 }),
      ...((role === 'enemy' || role === 'boss') && { shoots: granting(components, 'shoot').length > 0 }),
    },
  ];
}
