import type { ReactElement } from 'react';
import { Icon } from '../../art/icon.tsx';
import { addCartridges, isArriving, useShelf } from '../../state/shelf.ts';
import { useShareWords } from '../../text/share-words.ts';
import { explain, useText } from '../../text/use-text.ts';
import { FileButton } from '../controls/file-button.tsx';

export function AddCartridgesButton(): ReactElement {
  const { cartridges } = useShareWords();
  return (
    <FileButton className="button" accept="image/*" multiple onFiles={addCartridges}>
      <Icon name="cartridge" />
      {cartridges.add}
    </FileButton>
  );
}

export function ArrivalsReport(): ReactElement | null {
  const [text, { cartridges }] = [useText(), useShareWords()];
  const arrivals = useShelf((shelf) => shelf.arrivals);
  if (!arrivals) return null;
  const { total, added, refused } = arrivals;
  const reasons = Map.groupBy(refused, ({ problem }) =>
    problem === 'unreadable' ? cartridges.unreadable : (cartridges.problems[problem.code] ?? explain(problem, text)),
  );
  return (
    <div className="arrivals" role="status" data-refused={refused.length > 0}>
      <strong>
        {isArriving(arrivals)
          ? cartridges.adding(added.length + refused.length, total)
          : cartridges.added(added.length)}
      </strong>
      {[...reasons].map(([reason, files]) => (
        <p key={reason}>
          <b>{files.map(({ name }) => name).join(', ')}</b>
          {reason}
        </p>
      ))}
    </div>
  );
}
