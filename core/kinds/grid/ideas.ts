import { createRandom } from '../../../assets-gen/random.ts';
import type { Actor, Level } from '../../schema/game.ts';
import type { Language } from '../../schema/vocabulary.ts';
import type { Plan } from '../action/style.ts';
import { daylightOf, numbered } from '../arcade/levels.ts';
import type { Cell } from '../topdown/grid.ts';
import { actorAt } from './seats.ts';

const PACE_STEP = 4;
const MOST_PACE = 116;

/** A plain level to learn in, the others in turn, and a finale. A game of one or two levels goes straight to an idea. */
export function ideaOf<Idea extends string>(
  { seed }: Plan,
  index: number,
  total: number,
  others: readonly Idea[],
): Idea | 'plain' | 'finale' {
  if (total > 1 && index === 0) return 'plain';
  if (total > 2 && index === total - 1) return 'finale';
  return createRandom(seed, 'ideas').shuffle(others)[index % others.length] ?? 'plain';
}

export function levelOf(index: number, idea: string, tiles: string[], actors: Actor[]): Level {
  const light: Level['light'] = idea === 'darkness' ? ['dusk', 'night'] : daylightOf(index);
  return { id: `level-${index + 1}`, name: '', idea, light, tiles, actors, hints: [] };
}

/** The fixture that runs a level, a little quicker than the last. */
export function refereeAt(cast: string, cell: Cell, index: number): Actor {
  const levelPacePercent = Math.min(MOST_PACE, 100 + index * PACE_STEP);
  return { ...actorAt(cast, cell), components: { gridPace: { levelPacePercent } } };
}

export type IdeaNames = Record<string, Record<Language, string>>;

export function nameLevels({ levels, language }: Plan, names: IdeaNames): void {
  for (const [index, level] of levels.entries()) {
    const name = names[level.idea]?.[language];
    if (name) level.name = numbered(name, levels, index);
  }
}
