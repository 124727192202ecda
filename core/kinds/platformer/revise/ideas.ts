import { forget, isMakers } from '../../../edit/set-by.ts';
import type { Change, EditOf } from '../../../schema/edit.ts';
import type { Level } from '../../../schema/game.ts';
import type { Patch } from '../../kind.ts';
import type { Idea } from '../brief.ts';
import { missingIdeaNotes } from '../idea-names.ts';
import { keepingCounts, rebuild } from './levels.ts';
import { ideasIn, levelsWith } from './survey.ts';

export function setIdea(patch: Patch, { idea, has }: EditOf<'idea'>): Change {
  const { game } = patch;
  const having = levelsWith(game, idea);
  // Levels that are laid out later need to know.
  if (has) forget(game, `ideas.${idea}.refused`);
  else game.setBy[`ideas.${idea}.refused`] = 'maker';
  keepingCounts(patch, () => {
    if (has) bringIn(patch, idea, having);
    else
      for (const level of having)
        rebuild(
          patch,
          level,
          ideasIn(level).filter((other) => other !== idea),
        );
  });
  return { what: `ideas.${idea}`, from: having.length, to: levelsWith(game, idea).length };
}

/** As early as can be, so that the maker sees it at once. The level's old ideas stay as its twists. */
function bringIn(patch: Patch, idea: Idea, having: readonly Level[]): void {
  const { game, notes } = patch;
  // Darkness would hide the new idea, and painted tiles would be lost.
  const cost = ({ id, idea: own }: Level): number =>
    Number(own === 'darkness') +
    Number(isMakers(game, `ideas.${own}`)) +
    2 * Number(isMakers(game, `levels.${id}.tiles`));
  for (const level of game.levels.filter((each) => !having.includes(each)).sort((a, b) => cost(a) - cost(b))) {
    const [index, setBy] = [game.levels.indexOf(level), game.setBy];
    rebuild(patch, level, [idea, ...ideasIn(level)]);
    if (game.levels[index]?.idea === idea) return;
    game.levels[index] = level;
    game.setBy = setBy;
  }
  if (having.length === 0) notes.push(...missingIdeaNotes({ language: game.language, ideas: { [idea]: true } }, []));
}
