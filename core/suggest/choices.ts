import { membersOf } from '../assemble/roster.ts';
import { ActionGoal, type Form } from '../kinds/action/brief.ts';
import type { ActionStyle } from '../kinds/action/style.ts';
import { BREAKOUT_STYLE } from '../kinds/breakout/style.ts';
import { BUBBLE_STYLE } from '../kinds/bubble/style.ts';
import { CATCH_STYLE } from '../kinds/catch/style.ts';
import { MAZE_STYLE } from '../kinds/maze/style.ts';
import { Idea } from '../kinds/platformer/brief.ts';
import { RACER_STYLE } from '../kinds/racer/style.ts';
import { NAMED_ROLES } from '../kinds/revise/casting.ts';
import { RUNNER_STYLE } from '../kinds/runner/style.ts';
import { SHOOTER_STYLE } from '../kinds/shooter/style.ts';
import { SNAKE_STYLE } from '../kinds/snake/style.ts';
import { SURVIVOR_STYLE } from '../kinds/survivor/style.ts';
import { TOPDOWN_STYLE } from '../kinds/topdown/style.ts';
import { TOWER_DEFENSE_STYLE } from '../kinds/tower-defense/style.ts';
import type { KindName } from '../schema/brief.ts';
import type { EditOf } from '../schema/edit.ts';
import type { Game } from '../schema/game.ts';
import { Ability, type Goal, MAX_LEVELS, Place } from '../schema/vocabulary.ts';
import { PLACE_WORDS } from './phrases.ts';

export type AddedRole = EditOf<'add'>['role'];

/** What a kind of game can be given. */
interface Allowed {
  roles: readonly AddedRole[];
  goals: readonly Goal[];
  abilities: readonly Ability[];
  forms: readonly Form[];
  ideas: readonly Idea[];
  mostLevels: number;
}

function allowedBy({ armoury, goals, abilities, forms, levels }: ActionStyle): Allowed {
  const moves = Ability.options.filter((ability) => ability in abilities);
  const roles: readonly AddedRole[] = armoury ? ['tower', ...NAMED_ROLES] : NAMED_ROLES;
  return { roles, goals, abilities: moves, forms, ideas: [], mostLevels: levels.most };
}

export const ALLOWED: Record<KindName, Allowed> = {
  platformer: {
    roles: NAMED_ROLES,
    goals: ActionGoal.options,
    abilities: Ability.options,
    forms: [],
    ideas: Idea.options,
    mostLevels: MAX_LEVELS,
  },
  farm: {
    roles: ['crop', 'animal', 'enemy'],
    goals: ['earn'],
    abilities: ['sword'],
    forms: [],
    ideas: [],
    mostLevels: MAX_LEVELS,
  },
  shooter: allowedBy(SHOOTER_STYLE),
  topdown: allowedBy(TOPDOWN_STYLE),
  survivor: allowedBy(SURVIVOR_STYLE),
  'tower-defense': allowedBy(TOWER_DEFENSE_STYLE),
  bubble: allowedBy(BUBBLE_STYLE),
  runner: allowedBy(RUNNER_STYLE),
  catch: allowedBy(CATCH_STYLE),
  maze: allowedBy(MAZE_STYLE),
  snake: allowedBy(SNAKE_STYLE),
  racer: allowedBy(RACER_STYLE),
  breakout: allowedBy(BREAKOUT_STYLE),
};

/** What the pickers and the list of levels need to know of a game, beyond its summary. */
export interface Choices extends Allowed {
  levels: { id: string; name: string }[];
  form?: Form;
  /** Each with the id of a picture that stands for it. */
  places: { place: Place; emblem: string }[];
  /** The roles that have room for one more. */
  vacant: AddedRole[];
  /** The cast members that the game can do without. */
  spare: string[];
  /** Where the goal is money: who keeps the books, and what the first season must earn. Such a game has seasons for levels. */
  ledger?: { cast: string; goalCoins: number };
}

export function choicesOf(game: Game): Choices {
  const allowed = ALLOWED[game.kind];
  const isVacant = (role: AddedRole): boolean =>
    (role !== 'boss' && role !== 'friend') || membersOf(game, role).length === 0;
  const spare = game.cast.filter(
    ({ role }) =>
      allowed.roles.some((each) => each === role) &&
      ((role !== 'crop' && role !== 'tower') || membersOf(game, role).length > 1),
  );
  const [ledger] = game.cast.flatMap(({ id, components: { ledger } }) =>
    ledger ? { cast: id, goalCoins: ledger.goalCoins } : [],
  );
  return {
    ...allowed,
    levels: game.levels.map(({ id, name }) => ({ id, name })),
    form: game.form,
    places: Place.options.map((place) => ({ place, emblem: PLACE_WORDS[place].emblem })),
    vacant: allowed.roles.filter(isVacant),
    spare: spare.map(({ id }) => id),
    ledger,
  };
}
