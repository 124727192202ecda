import { Goal } from '../../schema/vocabulary.ts';
import { Abilities, castBrief } from '../action/brief.ts';

/** What any of the short kinds can be asked. A goal or an ability that a kind lacks becomes a note. */
export const arcadeBrief = {
  ...castBrief,
  goal: Goal.exclude(['earn']).optional(),
  abilities: Abilities.optional(),
};
