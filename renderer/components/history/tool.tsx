import { type KeyboardEvent, type ReactElement, useEffect, useMemo, useRef } from 'react';
import type { Playable } from '../../../core/studio/playable.ts';
import { Icon } from '../../art/icon.tsx';
import { clamp } from '../../geometry.ts';
import { useBranched } from '../../state/history.ts';
import { useHistoryWords } from '../../text/history-words.ts';
import { useInView } from '../in-view.ts';
import { Unanswered } from '../unanswered.tsx';
import { layRails } from './rails.ts';
import { useEntries } from './use-entries.ts';
import { VersionRow } from './version-row.tsx';

const ROWS_A_PAGE = 5;
const ROWS_A_BAND = 12;

export function HistoryTool({ game }: { game: Playable }): ReactElement {
  const words = useHistoryWords();
  const { id, version, language } = game.summary;
  const { entries, isWhole, problem, retry } = useEntries(game);
  const rails = useMemo(() => layRails(entries, version), [entries, version]);
  const byNumber = new Map(entries.map((entry) => [entry.number, entry]));
  const list = useRef<HTMLFieldSetElement>(null);
  const here = byNumber.get(version);
  useEffect(() => {
    if (here) list.current?.querySelector('[data-state="current"]')?.scrollIntoView({ block: 'nearest' });
  }, [here]);

  const isBranched = useBranched((branched) => branched.id === id) && version === 1;
  useEffect(() => {
    // The button that was pressed has gone with the other game's history.
    if (isBranched && here && document.activeElement === document.body) list.current?.querySelector('button')?.focus();
  }, [isBranched, here]);

  const bands = Map.groupBy(entries.entries(), ([, { number }]) => Math.ceil(number / ROWS_A_BAND));
  const lanes = Math.max(0, ...rails.map(({ lane }) => lane));
  return (
    <div className="history">
      {isBranched ? (
        <p className="history-news" role="status">
          <Icon name="sprout" />
          {words.branched}
        </p>
      ) : (
        <p className="history-hint">{entries.length === 1 ? words.onlyOne : words.saved}</p>
      )}
      <fieldset
        ref={list}
        className="versions"
        aria-label={words.versions}
        style={{ '--last-lane': lanes } as object}
        onKeyDown={walk}
      >
        {[...bands].map(([band, rows]) => (
          <Band key={band} rows={rows.length}>
            {(isNear) =>
              rows.map(([index, entry]) => (
                <VersionRow
                  key={entry.number}
                  id={id}
                  language={language}
                  entry={entry}
                  parent={byNumber.get(entry.parent ?? 0)}
                  rail={JSON.stringify(rails[index])}
                  isCurrent={entry === here}
                  isNear={isNear}
                />
              ))
            }
          </Band>
        ))}
      </fieldset>
      <Unanswered answer={{ problem, retry }} />
      {!problem && !isWhole && (
        <p className="history-hint" role="status">
          {words.loading}
        </p>
      )}
    </div>
  );
}

/** The browser lays out only the bands near the view. Watching each of hundreds of rows would slow every frame. */
function Band({ rows, children }: { rows: number; children(isNear: boolean): ReactElement[] }): ReactElement {
  const band = useRef<HTMLOListElement>(null);
  const isNear = useInView(band);
  return (
    <ol ref={band} className="version-band" style={{ '--rows': rows } as object}>
      {children(isNear)}
    </ol>
  );
}

/** The list is one stop for Tab, however long it is. */
function walk(event: KeyboardEvent<HTMLElement>): void {
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>('.version-pick')];
  const at = rows.findIndex((row) => row.closest('li')?.contains(event.target as Node));
  const steps: Partial<Record<string, number>> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -ROWS_A_PAGE,
    PageDown: ROWS_A_PAGE,
    Home: -rows.length,
    End: rows.length,
  };
  const step = steps[event.key];
  if (step === undefined) return;
  event.preventDefault();
  rows[clamp(at + step, 0, rows.length - 1)]?.focus();
}
