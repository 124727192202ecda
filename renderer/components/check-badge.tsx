import type { ReactElement } from 'react';
import type { Check } from '../../core/studio/events.ts';
import { Icon, type IconName } from '../art/icon.tsx';
import { cancelCheck, checkAgain, isAwaited, useCheck } from '../state/check.ts';
import { useText } from '../text/use-text.ts';

const ICONS: Record<Check['state'], IconName> = {
  checking: 'bot',
  repairing: 'bot',
  won: 'tick',
  failed: 'warning',
  'not-run': 'warning',
  cancelled: 'bot',
};

export function CheckBadge(): ReactElement | null {
  const text = useText();
  const state = useCheck(({ check }) => check?.state);
  if (!state) return null;
  const checking = isAwaited(state);
  const action = checking ? text.check.stop : text.check.again;
  return (
    <div className="badge" data-state={state}>
      <Icon name={ICONS[state]} />
      <span role="status">{text.check[state]}</span>
      {state !== 'won' && (
        <button
          type="button"
          className="icon-button"
          aria-label={action}
          title={action}
          onClick={checking ? cancelCheck : checkAgain}
        >
          <Icon name={checking ? 'close' : 'again'} />
        </button>
      )}
    </div>
  );
}
