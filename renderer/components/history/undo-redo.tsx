import { type ReactElement, useEffect } from 'react';
import { Icon } from '../../art/icon.tsx';
import { useGame } from '../../state/game.ts';
import { followShortcuts, redoStep, undoStep } from '../../state/history.ts';
import { useHistoryWords } from '../../text/history-words.ts';

const MODIFIER = navigator.platform.startsWith('Mac') ? { name: 'Meta', sign: '⌘' } : { name: 'Control', sign: 'Ctrl' };

export function UndoRedo(): ReactElement {
  const words = useHistoryWords();
  const game = useGame((state) => state.game);
  useEffect(followShortcuts, []);
  const steps = [
    { name: 'undo', keys: 'Z', isPossible: game?.canUndo, take: undoStep },
    { name: 'redo', keys: 'Shift+Z', isPossible: game?.canRedo, take: redoStep },
  ] as const;
  return (
    <div className="undo-redo">
      {steps.map(({ name, keys, isPossible, take }) => (
        <button
          key={name}
          type="button"
          className="tool-tab"
          data-step={name}
          disabled={!game}
          // Not `disabled`, which would drop the keyboard's place on the last step.
          aria-disabled={!isPossible}
          aria-label={words[name]}
          aria-keyshortcuts={`${MODIFIER.name}+${keys}`}
          title={`${words[name]} (${MODIFIER.sign}+${keys})`}
          onClick={take}
        >
          <Icon name={name} />
        </button>
      ))}
    </div>
  );
}
