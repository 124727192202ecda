import type { Wish } from '../../schema/brief-base.ts';
import type { CastMember } from '../../schema/game.ts';
import { Ability, type Goal, type Language, type Note } from '../../schema/vocabulary.ts';
import { knownAbilities } from '../../theme/abilities.ts';
import type { ActionBrief } from './brief.ts';
import { noSuchAbilityNote, otherGoalNote, unarmedNote } from './notes.ts';
import type { ActionStyle, NamedRole } from './style.ts';

/** Whom each goal cannot do without. */
export const NEEDS: Partial<Record<Goal, NamedRole>> = {
  collect: 'pickup',
  defeat: 'enemy',
  boss: 'boss',
  rescue: 'friend',
};

/** The first of the kind's goals that this cast allows, the wanted one before the others. */
export function possibleGoal({ goals }: ActionStyle, wanted: Goal, has: (role: NamedRole) => boolean): Goal {
  const possible = goals.filter((goal) => !NEEDS[goal] || has(NEEDS[goal]));
  return possible.find((goal) => goal === wanted) ?? possible[0] ?? goals[0];
}

export function settleGoal(
  style: ActionStyle,
  brief: ActionBrief,
  has: (role: NamedRole) => boolean,
): { goal: Goal; notes: Note[] } {
  const implied = brief.friend ? 'rescue' : brief.boss && style.goals.includes('boss') ? 'boss' : style.goals[0];
  const goal = possibleGoal(style, brief.goal ?? implied, has);
  return { goal, notes: brief.goal && goal !== brief.goal ? [otherGoalNote(brief.language, brief.goal, goal)] : [] };
}

export function needsAttack({ canBePeaceful }: ActionStyle, cast: readonly CastMember[]): boolean {
  return !canBePeaceful || cast.some(({ role }) => role === 'enemy' || role === 'boss');
}

export function settleAbilities(
  style: ActionStyle,
  hero: Wish,
  others: readonly CastMember[],
  asked: NonNullable<ActionBrief['abilities']>,
  language: Language,
): { abilities: Ability[]; notes: Note[] } {
  const usual = style.usualAbilities([...Ability.options.filter((one) => asked[one]), ...knownAbilities(hero.art)]);
  const wanted = Ability.options.filter((ability) => asked[ability] ?? usual.includes(ability));
  const abilities = wanted.filter((ability) => ability in style.abilities);
  const notes = wanted.filter((one) => !abilities.includes(one)).map((one) => noSuchAbilityNote(language, one));
  const [first] = style.attacks;
  if (first && !abilities.some((ability) => style.attacks.includes(ability))) {
    const allowed = style.attacks.find((attack) => asked[attack] !== false);
    if (allowed) abilities.push(allowed);
    else if (needsAttack(style, others)) {
      abilities.push(first);
      notes.push(unarmedNote(language, first));
    }
  }
  return { abilities, notes };
}
