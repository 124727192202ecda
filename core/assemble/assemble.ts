import { createRandom } from '../../assets-gen/random.ts';
import { KINDS } from '../kinds/index.ts';
import type { Brief } from '../schema/brief.ts';
import { Wish } from '../schema/brief-base.ts';
import { type CastMember, GAME_FORMAT, Game } from '../schema/game.ts';
import { Ability, type Note } from '../schema/vocabulary.ts';
import { heroAbilities } from '../summary.ts';
import { castInPlay } from './cast.ts';

const USUAL_DIFFICULTY = 2;
const MAKER_FIELDS = ['title', 'place', 'season', 'palette', 'difficulty', 'levels', 'lives', 'assist'] as const;

/** Pure: the same brief and seed always give the same game. */
export function assemble(brief: Brief, seed: number): { game: Game; notes: Note[] } {
  const { kind, language, difficulty = USUAL_DIFFICULTY, assist = false } = brief;
  const { notes, chosen = [], ...design } = KINDS[kind].design(brief, seed, difficulty, createRandom(seed));
  const { title, cast, levels } = design;
  const asked = MAKER_FIELDS.filter((field) => brief[field] !== undefined);
  const game = Game.parse({
    ...design,
    format: GAME_FORMAT,
    kind,
    seed,
    language,
    title: brief.title ?? title,
    difficulty,
    assist,
    cast: castInPlay(cast, levels),
    setBy: {},
  });
  for (const path of [...asked, ...chosen, ...namedCast(brief, cast), ...metAbilities(brief, game)])
    game.setBy[path] = 'maker';
  return { game, notes };
}

/** The paths of the abilities that were asked for or refused, where the maker had their way. */
function metAbilities({ abilities = {} }: Brief, game: Game): string[] {
  const held = heroAbilities(game);
  return Ability.options.flatMap((ability) =>
    abilities[ability] === held.includes(ability) ? `abilities.${ability}` : [],
  );
}

/** The paths of those whom the maker named, and of their counts. */
function namedCast(brief: Brief, cast: readonly CastMember[]): string[] {
  const wishes = Object.values(brief)
    .flat()
    .flatMap((value) => Wish.safeParse(value).data ?? []);
  return wishes.flatMap(({ name, art, count }) =>
    cast
      .filter((member) => member.name === name && member.art.id === art.id)
      .flatMap(({ id }) => (count === undefined ? [`cast.${id}`] : [`cast.${id}`, `cast.${id}.count`])),
  );
}
