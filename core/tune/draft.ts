import { applyEdits } from '../edit/apply.ts';
import { mergeChanges } from '../edit/changes.ts';
import { PlayseedError } from '../errors.ts';
import type { Change, Edit } from '../schema/edit.ts';
import type { Game } from '../schema/game.ts';

/** A game, and all that the tuner did to arrive at it. */
export interface Draft {
  game: Game;
  edits: Edit[];
  /** One for each thing, from its first value to its last. */
  changes: Change[];
}

export function untouched(game: Game): Draft {
  return { game, edits: [], changes: [] };
}

/** Makes the first of these lists of Edits that is allowed and changes something. */
export function amend(draft: Draft, choices: readonly Edit[][]): Draft | undefined {
  for (const edits of choices) {
    try {
      const { game, changes } = applyEdits(draft.game, edits, 'tuner');
      if (changes.length > 0) return followedBy(draft, { game, edits, changes });
    } catch (error) {
      if (!(error instanceof PlayseedError && error.isRefusal)) throw error;
    }
  }
  return undefined;
}

function followedBy(first: Draft, second: Draft): Draft {
  return {
    game: second.game,
    edits: [...first.edits, ...second.edits],
    changes: mergeChanges([...first.changes, ...second.changes]),
  };
}
