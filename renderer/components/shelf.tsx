import { type KeyboardEvent, type ReactElement, useEffect, useLayoutEffect } from 'react';
import { MAX_SENTENCE_LENGTH } from '../../core/schema/vocabulary.ts';
import { Icon } from '../art/icon.tsx';
import { holdScreen } from '../preview/screen.ts';
import { useBackup } from '../state/backup.ts';
import { follow, forgetActions } from '../state/card-actions.ts';
import { browse, followCards, refreshCards, useCards } from '../state/cards.ts';
import { closeShelf, openShelf, useShelf } from '../state/shelf.ts';
import { useShelfWords } from '../text/shelf-words.ts';
import { explain, useText } from '../text/use-text.ts';
import { SearchField } from './controls/search-field.tsx';
import { Dialog } from './dialog.tsx';
import { Nothing } from './nothing.tsx';
import { AddCartridgesButton, ArrivalsReport } from './shelf/arrivals.tsx';
import { Backups } from './shelf/backups.tsx';
import { Grid } from './shelf/grid.tsx';
import { Notices } from './shelf/notices.tsx';
import { Questions } from './shelf/questions.tsx';
import { ViewBar } from './shelf/view-bar.tsx';

/** Without a graphics card, the game behind would take the time that new cards need. */
const HOLD_GAME_MS = 800;

export function ShelfButton(): ReactElement {
  const text = useText();
  const open = useShelf((shelf) => shelf.open);
  const backup = useBackup(({ work, outcome }) => (work ? `${Math.floor(work.done * 100)}%` : outcome && '!'));
  return (
    <>
      <button type="button" className="button shelf-button" aria-haspopup="dialog" onClick={openShelf}>
        <Icon name="gamepad" />
        {text.shelf.title}
        {backup && <small>{backup}</small>}
      </button>
      {open && <Shelf />}
    </>
  );
}

/** The save browser: every game as a cartridge. */
function Shelf(): ReactElement {
  const text = useText();
  const newest = useShelf(({ arrivals }) => arrivals?.added.at(-1));
  useLayoutEffect(() => {
    holdScreen(HOLD_GAME_MS);
    forgetActions();
    return followCards();
  }, []);
  useEffect(() => {
    if (newest) void refreshCards();
  }, [newest]);

  const tools = (
    <>
      <Search />
      <AddCartridgesButton />
    </>
  );
  return (
    <>
      <Dialog className="shelf" title={text.shelf.title} after={tools} onClose={closeShelf}>
        <ViewBar />
        <ArrivalsReport />
        <Results />
        <Notices />
      </Dialog>
      <Questions />
      <Backups />
    </>
  );
}

function Search(): ReactElement {
  const { shelf } = useText();
  const search = useCards((cards) => cards.search);
  const toCards = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || !['Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    void refreshCards().then(() => follow());
  };
  return (
    <SearchField
      type="search"
      value={search}
      aria-label={shelf.search}
      placeholder={shelf.search}
      maxLength={MAX_SENTENCE_LENGTH}
      onChange={(event) => {
        holdScreen(HOLD_GAME_MS);
        void browse({ search: event.target.value });
      }}
      onKeyDown={toCards}
    />
  );
}

function Results(): ReactElement | null {
  const [text, words] = [useText(), useShelfWords()];
  const listing = useCards((cards) => cards.listing);
  const problem = useCards((cards) => cards.problem);
  const growing = useCards((cards) => cards.growingExamples);
  if (problem) return <Nothing words={[text.trouble, explain(problem, text)]} />;
  if (!listing) return null;
  const { view, search, total } = listing;
  if (total > 0) return <Grid listing={listing} />;
  if (growing && view === 'all') return <Nothing words={[words.growingExamples]} growing />;
  if (!search.trim()) return <Nothing words={words.nothing[view]} />;
  return (
    <Nothing words={[text.shelf.noMatch, text.shelf.noMatchHint]}>
      {view === 'all' ? undefined : (
        <button type="button" className="button" onClick={() => browse({ view: 'all' }).then(() => follow())}>
          {words.searchAll}
        </button>
      )}
    </Nothing>
  );
}
