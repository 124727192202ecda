import type { Random } from '../../../assets-gen/random.ts';
import type { ChosenComponents } from '../../assemble/cast.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { ComponentName } from '../../schema/components.ts';
import type { CastMember, Game, Level, Rule } from '../../schema/game.ts';
import type { Ability, Goal, Note } from '../../schema/vocabulary.ts';
import type { Kind } from '../kind.ts';
import type { Idea } from '../platformer/brief.ts';
import type { NamedRole } from '../revise/casting.ts';
import type { ActionBrief, Form } from './brief.ts';
import type { Armoury } from './towers.ts';

export type { NamedRole };

/** As much of a Game as its levels are made from. A whole Game is one too. */
export type Plan = Pick<
  Game,
  'seed' | 'language' | 'look' | 'goal' | 'everyOne' | 'form' | 'difficulty' | 'cast' | 'levels'
> &
  Partial<Pick<Game, 'setBy'>>;

/**
 * What sets one action or arcade kind apart. Shared code designs a game from these steps, and takes the same steps again for
 * an Edit, so each of them must also work on a level that has been played with, tuned or changed by hand.
 */
export interface ActionStyle
  extends Pick<Kind, 'scenery' | 'texts' | 'pictures' | 'sprites' | 'easel' | 'check' | 'mend' | 'guide'> {
  /** The usual one first. The last must be possible with any cast. */
  goals: readonly [Goal, ...Goal[]];
  /** The usual one first. */
  forms: readonly Form[];
  levels: { usual: number; most: number };
  lives: number | null;
  rules: Rule[];
  /** The components that an enemy keeps when it is swapped for another. */
  keptInSwap?: readonly ComponentName[];
  /** Only for a kind with towers. */
  armoury?: Armoury;
  /** With `each`, captains such as `captain-1` end the levels before the last. */
  bosses: 'last' | 'each';
  /** The platformer's ideas that its levels may have too, though only as the seed decides. */
  ownIdeas?: readonly Idea[];
  /** The components that give the hero each ability that this kind has. */
  abilities: Partial<Record<Ability, ChosenComponents>>;
  /** The hero has one of these: the first, if the maker refuses them all. A kind that is won without fighting has none. */
  attacks: readonly Ability[];
  /** Where there is nobody to fight, the hero may go without. */
  canBePeaceful?: boolean;
  /** `hero-shot` is a ball that is in play anyway, so naming it does not arm the hero. */
  shotIsBall?: boolean;
  /** What a hero has unasked. `known` is what that hero is known for, as a knight is for a sword. */
  usualAbilities(known: readonly Ability[]): Ability[];
  /** Chooses what the maker left open, where this kind would choose otherwise than the theme. */
  suggest?(brief: ActionBrief, random: Random): ActionBrief;
  /** Writes into the cast what only this kind can be asked. */
  tailor?(plan: Plan, brief: ActionBrief): void;
  /** What only this kind has to tell the maker of a finished plan. `asked` is missing after an Edit. */
  remarks?(plan: Plan, asked?: ActionBrief): Note[];
  /** Without abilities. */
  hero(wish: Wish, difficulty: number): CastMember;
  /** Pure in its arguments. Ids are `enemy-1`, `pickup-2`, `boss`, `captain-1`, `friend` and so on. */
  member(role: NamedRole, id: string, wish: Wish, difficulty: number): CastMember;
  /** Those that stay unused are dropped. The hero fires `hero-shot`, whose picture the maker may replace. */
  fixtures(difficulty: number): CastMember[];
  /** What makes an enemy shoot, when the maker asks for that. Without one, enemies cannot. */
  gun?(difficulty: number): ChosenComponents;
  /** Level `index` of `total`: its terrain, hero and fixtures, and nobody who is named. */
  layOut(plan: Plan, index: number, total: number, random: Random): Level;
  /** How many of an enemy, pickup or hazard a level holds unasked, given the rest of the cast. */
  usualCount(plan: Plan, index: number, member: CastMember): number;
  /** Adds or takes away until the level holds `count` of this member, or as many as fit. Others stay as they are. */
  stock(plan: Plan, index: number, member: CastMember, count: number, random: Random): void;
  /** Fits bosses, the friend, exits, quotas, hints and names to the goal, cast and place. Done twice, it changes nothing more. */
  finish(plan: Plan): void;
}
