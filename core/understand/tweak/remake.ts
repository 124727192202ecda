import { assemble } from '../../assemble/assemble.ts';
import { match } from '../../edit/lineage.ts';
import { reportLosses } from '../../edit/losses.ts';
import { carryWords, spellNames } from '../../edit/own-words.ts';
import { isMakers } from '../../edit/set-by.ts';
import { HERO_SHOT } from '../../kinds/action/cast.ts';
import { notInThisKindNote } from '../../kinds/action/notes.ts';
import { differences } from '../../reread/differences.ts';
import { type Brief, briefFrom, type KindName } from '../../schema/brief.ts';
import { MAX_COUNT, MAX_PER_ROLE, type Wish } from '../../schema/brief-base.ts';
import type { Change } from '../../schema/edit.ts';
import type { Game } from '../../schema/game.ts';
import { Ability, type Note, type Role } from '../../schema/vocabulary.ts';
import { countCast, heroAbilities } from '../../summary.ts';
import { KIND_TWEAKS } from './knobs/lookup.ts';

/** Choices that the new game has too, though assembling it does not mark them. */
const CARRIED = /^(goal|abilities\..*)$/;
/** Choices that belong to the old kind's own ways, and are no single value that `reportLosses` could compare. */
const LOST = /^(feel$|ideas\.)/;

/** Whether the two kinds have the same parts to cast. A farm has crops and animals, and no boss or friend. */
export function canRemake(from: KindName, to: KindName): boolean {
  return from !== 'farm' && to !== 'farm';
}

/** The game as another kind: new levels, with its cast, look and title, and whatever else its maker chose. */
export function remake(before: Game, kind: KindName): { game: Game; changes: Change[]; notes: Note[] } {
  const { game, notes } = assemble(briefOf(before, kind), before.seed);
  game.setBy = Object.fromEntries(
    [...Object.keys(game.setBy), ...Object.keys(before.setBy).filter((path) => CARRIED.test(path))]
      .filter((path) => isMakers(before, path))
      .map((path) => [path, 'maker']),
  );
  const lineage = match(before, game);
  carryWords(before, game, lineage);
  spellNames(game);
  for (const { id, art } of game.cast) if (art.own) game.setBy[`cast.${id}.art`] = 'maker';
  notes.push(...reportLosses({ before, after: game, lineage, named: [] }));
  const towers = before.cast.filter(({ role }) => role === 'tower').map(({ name }) => name);
  if (towers.length > 0) notes.push(notInThisKindNote(game.language, towers.join(', ')));
  const changes = differences(before, game).filter(({ what }) => what !== 'layout');
  return { game, notes, changes: [{ what: 'kind', from: before.kind, to: kind }, ...changes] };
}

function briefOf(game: Game, kind: KindName): Brief {
  const { language, title, look, difficulty, assist, lives, cast } = game;
  const counts = countCast(game);
  const countOf = (id: string): { count?: number } =>
    isMakers(game, `cast.${id}.count`) ? { count: Math.min(counts.get(id) ?? 1, MAX_COUNT) } : {};
  const wishes = (role: Role): Wish[] =>
    cast
      .filter((member) => member.role === role)
      .map(({ id, art, name }) => ({ art, name, ...countOf(id) }))
      .slice(0, MAX_PER_ROLE);
  const [boss, shot] = ['boss', HERO_SHOT].map((id) => cast.find((member) => member.id === id));
  const chosen = Ability.options.filter((ability) => isMakers(game, `abilities.${ability}`));
  const [friend] = wishes('friend');
  // A snake has no enemies unasked, which says nothing of a maze's.
  const isOpen = (role: Role): boolean =>
    game.kind in KIND_TWEAKS &&
    wishes(role).length === 0 &&
    !Object.keys(game.setBy).some((path) => path.startsWith(`cast.${role}`));
  const crowd = (role: Role): Wish[] | undefined => (isOpen(role) ? undefined : wishes(role));
  return briefFrom({
    kind,
    language,
    title,
    ...look,
    difficulty,
    assist,
    hero: wishes('hero')[0],
    enemies: crowd('enemy'),
    pickups: crowd('pickup'),
    hazards: crowd('hazard'),
    abilities: Object.fromEntries(chosen.map((ability) => [ability, heroAbilities(game).includes(ability)])),
    friend,
    // A king of the enemies comes back by itself.
    ...(!boss && !isOpen('boss') && { boss: false }),
    ...(boss && isMakers(game, 'cast.boss') && { boss: { art: boss.art, name: boss.name } }),
    ...(isMakers(game, 'lives') && { lives }),
    ...(isMakers(game, 'levels') && { levels: game.levels.length }),
    ...(isMakers(game, 'goal') && { goal: game.goal }),
    ...(shot && shot.name !== HERO_SHOT && { shot: { art: shot.art, name: shot.name } }),
  });
}

/** Whether its maker tuned anything that a game of another kind cannot keep. */
export function losesTuning(game: Game): boolean {
  return Object.keys(game.setBy).some((path) => LOST.test(path) && isMakers(game, path));
}
