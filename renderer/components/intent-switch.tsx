import type { ReactElement } from 'react';
import type { Intent } from '../../core/understand/tweak/intent.ts';
import { Icon } from '../art/icon.tsx';
import { reverseGuess } from '../state/game.ts';
import { useOutcome } from '../state/outcome.ts';
import { useText } from '../text/use-text.ts';

const ICONS = { change: 'bolt', new: 'sprout' } as const;

interface Props {
  intent: Intent;
  onChoose(intent: Intent): void;
  /** After a click, and not an arrow key, which must be able to go on to the other choice. */
  onClicked(): void;
}

/** Shows what Enter will do. It follows the words until the maker sets it. */
export function IntentSwitch({ intent, onChoose, onClicked }: Props): ReactElement {
  const { intents } = useText();
  return (
    <fieldset className="intents" aria-label={intents.label}>
      {(['change', 'new'] as const).map((each) => (
        <label key={each} className="choice" data-intent={each}>
          <input
            type="radio"
            name="intent"
            checked={each === intent}
            onChange={() => onChoose(each)}
            onClick={({ detail }) => {
              if (detail === 0) return;
              onChoose(each);
              requestAnimationFrame(onClicked);
            }}
          />
          <Icon name={ICONS[each]} />
          {intents[each]}
        </label>
      ))}
    </fieldset>
  );
}

/** One click from a wrong guess to what was meant. */
export function SecondGuess(): ReactElement | null {
  const { change } = useText();
  const outcome = useOutcome((state) => state.outcome);
  if (!outcome?.words || outcome.kind === 'reread' || (outcome.kind === 'changed' && !outcome.canUndo)) return null;
  return (
    <button type="button" className="second-guess" onClick={(event) => reverseGuess(outcome, event.timeStamp)}>
      {outcome.kind === 'replaced' ? change.asChange(outcome.before.summary.title) : change.asNew}
    </button>
  );
}
