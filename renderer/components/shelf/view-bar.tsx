import type { ReactElement } from 'react';
import { VIEWS, type View } from '../../../core/schema/shelf.ts';
import { Icon, type IconName } from '../../art/icon.tsx';
import { openBackups } from '../../state/backup.ts';
import { ask } from '../../state/card-actions.ts';
import { browse, useCards } from '../../state/cards.ts';
import { useBackupWords } from '../../text/backup-words.ts';
import { useShelfWords } from '../../text/shelf-words.ts';

const ICONS: Record<View, IconName> = { all: 'cartridge', playing: 'play', favourites: 'star', bin: 'bin' };

export function ViewBar(): ReactElement {
  const [words, backup] = [useShelfWords(), useBackupWords()];
  const shown = useCards((cards) => cards.view);
  const listing = useCards((cards) => cards.listing);
  const growing = useCards((cards) => cards.growingExamples);
  const binned = listing?.counts.bin ?? 0;
  const idle = growing && listing?.total ? words.growingExamples : '';
  return (
    <div className="shelf-bar">
      <fieldset className="shelf-views" aria-label={words.show}>
        {VIEWS.map((view) => (
          <label key={view} className="choice">
            <input type="radio" name="shelf-view" checked={view === shown} onChange={() => browse({ view })} />
            <Icon name={ICONS[view]} />
            {words.views[view]}
            {listing && listing.counts[view] > 0 && <small>{words.number(listing.counts[view])}</small>}
          </label>
        ))}
      </fieldset>
      <p className="shelf-found" role="status">
        {listing?.search.trim() && listing.total > 0 ? words.found(listing.total) : idle}
      </p>
      {shown === 'bin' && (
        <button
          type="button"
          className="button small danger"
          aria-haspopup="dialog"
          aria-disabled={binned === 0}
          onClick={() => binned > 0 && ask({ about: 'empty', count: binned })}
        >
          <Icon name="bin" />
          {words.emptyBin}
        </button>
      )}
      <button type="button" className="button small" aria-haspopup="dialog" onClick={openBackups}>
        <Icon name="download" />
        {backup.open}
      </button>
    </div>
  );
}
