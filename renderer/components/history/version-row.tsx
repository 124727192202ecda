import { memo, type ReactElement, useRef } from 'react';
import type { Entry } from '../../../core/library/timeline.ts';
import type { Language } from '../../../core/schema/vocabulary.ts';
import { Icon } from '../../art/icon.tsx';
import { branchOff, goToVersion } from '../../state/history.ts';
import { type ChangeWords, inOneLine, wordChanges } from '../../text/change-words.ts';
import type { Text } from '../../text/en.ts';
import { useHistoryWords } from '../../text/history-words.ts';
import { tweakWords } from '../../text/tweak-words.ts';
import { useText } from '../../text/use-text.ts';
import { useSeen } from '../in-view.ts';
import { Cover } from '../picture.tsx';
import type { Rail } from './rails.ts';

const MOST_CHANGES = 2;
/** An old title would take the new one's room. */
const LONGEST_BEFORE = 18;
/** A version that is only scrolled past is not worth painting a poster for. */
const LINGER_MS = 120;

interface RowProps {
  id: string;
  language: Language;
  entry: Entry;
  parent: Entry | undefined;
  /** A `Rail` as JSON, so that a row whose lines are as they were is not drawn again. */
  rail: string;
  isCurrent: boolean;
  /** Whether it may be in view. */
  isNear: boolean;
}

export const VersionRow = memo(function VersionRow({ id, language, entry, parent, rail, isCurrent, isNear }: RowProps) {
  const [text, words] = [useText(), useHistoryWords()];
  const lines: Rail = JSON.parse(rail);
  const changes = changesOf(entry, parent ?? entry, text, words);
  const shown = isCurrent ? changes : changes.slice(0, MOST_CHANGES);
  const isBranch = entry.parent !== null && entry.parent !== entry.number - 1;
  return (
    <li className="version" data-state={isCurrent ? 'current' : lines.isLive ? 'past' : 'aside'}>
      <Rails {...lines} />
      <div className="version-card">
        <button
          type="button"
          className="version-pick"
          data-version={entry.number}
          aria-current={isCurrent}
          tabIndex={isCurrent ? 0 : -1}
          onClick={() => goToVersion(entry.number)}
        >
          <Snapshot id={id} version={entry.number} isNear={isNear} />
          <span className="version-story">
            {entry.by !== 'maker' ? (
              <span className="version-words">
                <Icon name={entry.by === 'tuner' ? 'bot' : 'brain'} />
                {words[entry.by]}
              </span>
            ) : (
              (entry.words || entry.parent === null) && (
                <span className="version-words" lang={language}>
                  {entry.words ? `“${entry.words}”` : entry.title}
                </span>
              )
            )}
            {shown.map((change) => (
              <span key={inOneLine(change)} className="version-change">
                {change.what}: {change.before && change.before.length <= LONGEST_BEFORE && `${change.before} → `}
                <b>{change.after}</b>
              </span>
            ))}
            {shown.length < changes.length && (
              <span className="version-change">{words.more(changes.length - shown.length)}</span>
            )}
            <span className="version-when">
              {isCurrent && <b>{words.here}</b>}
              {!lines.isLive && <span className="unseen">{words.aside}</span>}
              <time dateTime={new Date(entry.at).toISOString()}>{timeOf(entry.at, text.code)}</time>
              {isBranch && (
                <span>
                  <Icon name="branch" />
                  {words.from(entry.parent ?? 0)}
                </span>
              )}
            </span>
          </span>
        </button>
        {isCurrent && (
          <button type="button" className="button small version-branch" onClick={() => branchOff(id, entry.number)}>
            <Icon name="sprout" />
            {words.branch}
          </button>
        )}
      </div>
    </li>
  );
});

function changesOf(
  entry: Entry,
  parent: Entry,
  text: Text,
  { added, removed }: Record<'added' | 'removed', string>,
): ChangeWords[] {
  if (entry.by !== 'tuner') {
    return tweakWords(entry.changes, parent, entry, text, entry.kind).map((row) => {
      const [was, is] = row.pictures;
      return Boolean(was) === Boolean(is)
        ? row
        : { what: is ? added : removed, before: '', after: is ? row.after : row.before };
    });
  }
  return wordChanges(entry.changes, entry.portraits, text);
}

const CLOCKS = new Map<string, Intl.DateTimeFormat>();

/** The time alone for today, and the year only for another. */
function timeOf(at: number, language: Language): string {
  const [then, now] = [new Date(at), new Date()];
  const options: Intl.DateTimeFormatOptions = {
    hour: 'numeric',
    minute: '2-digit',
    ...(then.toDateString() !== now.toDateString() && { day: 'numeric', month: 'short' }),
    ...(then.getFullYear() !== now.getFullYear() && { year: 'numeric' }),
  };
  // Making a format takes longer than drawing a row.
  const key = language + Object.keys(options).length;
  const clock = CLOCKS.get(key) ?? new Intl.DateTimeFormat(language, options);
  CLOCKS.set(key, clock);
  return clock.format(then);
}

function Rails({ lane, above, below, passing }: Rail): ReactElement {
  const at = (from: number, to = from): object => ({ '--from': Math.min(from, to), '--across': Math.abs(from - to) });
  const turn = below && below.lane !== lane ? (below.lane < lane ? 'left' : 'right') : undefined;
  return (
    <span className="rails" aria-hidden="true">
      {passing.map((each) => (
        <i key={each.lane} data-live={each.isLive} style={at(each.lane)} />
      ))}
      {above && <i data-part="above" data-live={above.isLive} style={at(lane)} />}
      {below && <i data-part="below" data-turn={turn} data-live={below.isLive} style={at(lane, below.lane)} />}
      <em style={at(lane)} />
    </span>
  );
}

function Snapshot({ id, version, isNear }: { id: string; version: number; isNear: boolean }): ReactElement {
  const words = useHistoryWords();
  const frame = useRef<HTMLSpanElement>(null);
  const isSeen = useSeen(frame, isNear, LINGER_MS);
  return (
    <span ref={frame} className="version-picture">
      {isSeen && <Cover card={{ id, version, captured: false }} />}
      <span className="unseen">{words.version(version)}</span>
      <span className="version-number" aria-hidden="true">
        {version}
      </span>
    </span>
  );
}
