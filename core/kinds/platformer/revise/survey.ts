import { isMakers } from '../../../edit/set-by.ts';
import type { Game, Level } from '../../../schema/game.ts';
import { ActionGoal } from '../../action/brief.ts';
import type { Patch } from '../../kind.ts';
import { Idea } from '../brief.ts';
import { ideasInOrder } from '../campaign.ts';

/** A Game records only each level's own idea, so its twists are known by the tiles or the fixture that they leave. */
const TRACES: Partial<Record<Idea, RegExp | string>> = {
  springs: 'spring',
  lifts: 'lift',
  crumbles: 'crumble',
  keys: 'key',
  switches: 'switch',
  flood: 'lava',
  chase: 'boulder',
  darkness: 'darkness',
  ladders: /H/,
  wind: /\^/,
  ice: /\*/,
  conveyors: /[<>]/,
  water: /~/,
};

/** The level's own idea comes first. */
export function ideasIn({ idea: own, tiles, actors }: Level): Idea[] {
  const isTraced = (trace?: RegExp | string): boolean =>
    trace instanceof RegExp ? tiles.some((row) => trace.test(row)) : actors.some(({ cast }) => cast === trace);
  return [
    ...Idea.options.filter((idea) => idea === own),
    ...Idea.options.filter((idea) => idea !== own && isTraced(TRACES[idea])),
  ];
}

export function levelsWith({ levels }: Game, idea: Idea): Level[] {
  return levels.filter((level) => ideasIn(level).includes(idea));
}

export function isRefused(game: Game, idea: Idea): boolean {
  return isMakers(game, `ideas.${idea}.refused`);
}

/** For a level that has none: the place's least used idea, and one from another level as its twist. */
export function freshIdeas({ game, random }: Patch, index: number): Idea[] {
  const stream = random.fork(`ideas-${index}`);
  const ideas = Object.fromEntries(Idea.options.filter((idea) => isRefused(game, idea)).map((idea) => [idea, false]));
  const suited = ideasInOrder(
    { ...game.look, goal: ActionGoal.parse(game.goal), ideas },
    [],
    game.levels.length,
    stream,
  );
  const uses = (idea: Idea): number => game.levels.filter((level) => level.idea === idea).length;
  const [own = 'leaps'] = suited.toSorted((a, b) => uses(a) - uses(b));
  const known = suited.filter((idea) => idea !== own && idea !== 'darkness' && uses(idea) > 0);
  return [own, ...stream.shuffle(known).slice(0, 1)];
}
