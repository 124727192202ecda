import type { Edit } from '../../core/schema/edit.ts';
import type { Playable } from '../../core/studio/playable.ts';
import { gameApi } from '../api/client.ts';
import { keepsPlace, markTweaked, present, queueChange, useGame } from './game.ts';
import { showOutcome } from './outcome.ts';
import { showTuning } from './tuning.ts';

export interface ChangeOptions {
  /** Whether play carries on from where it is. Default: if the terrain and the lives are as they were. */
  keepPlace?: boolean;
  /** Leaves out the card that shows what changed. */
  quiet?: boolean;
}

/**
 * Takes its turn among the changes to the open game, and shows the answer. Resolves once that is on screen, or to null
 * if another game has been opened meanwhile. A failure is the caller's to show.
 */
export function changeOpenGame(
  ask: (id: string) => Promise<{ json(): Promise<Playable> }>,
  { keepPlace, quiet }: ChangeOptions = {},
): Promise<Playable | null> {
  const id = useGame.getState().game?.summary.id;
  return new Promise((resolve, reject) => {
    const change = async (): Promise<void> => {
      const { game: before } = useGame.getState();
      if (!before || before.summary.id !== id) return resolve(null);
      const game = await (await ask(before.summary.id)).json();
      const { version, changes } = game.summary;
      if (version === before.summary.version) {
        useGame.setState({ game });
        return resolve(game);
      }
      markTweaked(game.summary.id);
      showTuning(null);
      showOutcome(quiet ? null : { kind: 'changed', words: '', before, changes, canUndo: true });
      void present(game, keepPlace ?? keepsPlace(before, game)).then(() => resolve(game));
    };
    queueChange(
      () => change().catch(reject),
      () => resolve(null),
    );
  });
}

export function editGame(edits: Edit[], options?: ChangeOptions): Promise<Playable | null> {
  return changeOpenGame((id) => gameApi.edits.$post({ param: { id }, json: { edits } }), options);
}
