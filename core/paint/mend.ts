import { placedActors, worthTo } from '../assemble/cast.ts';
import { applyEdits } from '../edit/apply.ts';
import { PlayseedError } from '../errors.ts';
import { KINDS } from '../kinds/index.ts';
import type { Diagnostic } from '../kinds/kind.ts';
import type { Edit } from '../schema/edit.ts';
import type { Game, Level } from '../schema/game.ts';
import { validate } from '../validate.ts';
import { easelOf, levelAt } from './board.ts';

const MOST_MENDS = 40;

/** The Edits that make a painted level possible to finish, or null if none were found. */
export function mendLevel(original: Game, index: number): Edit[] | null {
  let game = original;
  const edits: Edit[] = [];
  for (let count = 0; count < MOST_MENDS; count++) {
    const level = levelAt(game, index);
    const [problem] = validate({ ...game, levels: [level] });
    if (!problem) return edits;
    const mended = firstThatWorks(game, remedies(game, level, problem));
    if (!mended) return null;
    game = mended.game;
    edits.push(...mended.edits);
  }
  return null;
}

function remedies(game: Game, level: Level, { code, at }: Diagnostic): Edit[][] {
  const actors = placedActors(game.cast, level);
  const easel = easelOf(game);
  if (easel.mend) return easel.mend(level, actors);
  const task = actors.find(({ components }) => components.exit)?.components.exit;
  if (code !== 'task-impossible' || !task) return at ? KINDS[game.kind].mend(game, level, at) : [];
  const supply = actors.filter(easel.reach(level, actors)).reduce((sum, actor) => sum + worthTo(task, actor), 0);
  const boss = actors.find(({ role }) => role === 'boss');
  if (task.needs === 'boss-defeated') return boss ? KINDS[game.kind].mend(game, level, boss) : [];
  return [[{ op: 'quota', level: level.id, count: Math.min(supply, task.count - 1) }]];
}

function firstThatWorks(game: Game, choices: readonly Edit[][]): { game: Game; edits: Edit[] } | undefined {
  for (const edits of choices) {
    try {
      const edited = applyEdits(game, edits, 'maker', { unfinished: true });
      if (edited.changes.length > 0) return { game: edited.game, edits };
    } catch (error) {
      if (!(error instanceof PlayseedError && error.isRefusal)) throw error;
    }
  }
  return undefined;
}
