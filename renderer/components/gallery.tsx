import { type ReactElement, type ReactNode, useMemo, useRef, useState } from 'react';
import type { Wish } from '../../core/schema/brief-base.ts';
import type { Language } from '../../core/schema/vocabulary.ts';
import type { Group } from '../../core/suggest/gallery.ts';
import { api } from '../api/client.ts';
import { isEnter } from '../keys.ts';
import { useAnswer } from '../state/answer.ts';
import { type Section, type Tint, useGalleryWords } from '../text/gallery-words.ts';
import { useText } from '../text/use-text.ts';
import { SearchField } from './controls/search-field.tsx';
import { Dialog } from './dialog.tsx';
import { Groups, Tints } from './gallery/filters.tsx';
import { Grid } from './gallery/grid.tsx';
import { type Found, tilesOf, type View } from './gallery/tiles.ts';
import { Unanswered } from './unanswered.tsx';

const MAX_SEARCH_LENGTH = 100;

interface GalleryProps {
  title: string;
  /** The game's, in which the pick is named. */
  language: Language;
  /** What is being replaced. It comes first, so that it can be given another colour and keep its name. */
  current?: Wish;
  /** The group that "Everything" starts with, if not that of `current`. */
  leading?: Group;
  /** The caller closes the gallery. */
  onPick(wish: Wish): void;
  onClose(): void;
  /** A row under the title. */
  children?: ReactNode;
}

/** A sheet for picking any picture of the catalogue. */
export function Gallery({ title, language, current, leading, onPick, onClose, children }: GalleryProps): ReactElement {
  const [text, words] = [useText(), useGalleryWords()];
  const [search, setSearch] = useState('');
  const [section, setSection] = useState<Section>('all');
  const [choice, setChoice] = useState<{ of?: Wish; tint?: Tint }>();
  const tint = choice && choice.of === current ? choice.tint : current?.art.tint;
  const [field, grid] = [useRef<HTMLInputElement>(null), useRef<HTMLDivElement>(null)];

  const find = async (): Promise<Found> => ({
    search: search.trim(),
    ...(await (await api.gallery.$get({ query: { search, language: text.code } })).json()),
  });
  const found = useAnswer(search.trim(), find);
  const view = useMemo(
    (): View => ({ section, leading, tint, current, languages: { studio: text.code, game: language } }),
    [section, leading, tint, current, text.code, language],
  );
  const tiles = useMemo(() => found.value && tilesOf(found.value, view), [found.value, view]);

  /** Enter may come before the answer to the last letter. A failure is shown by that answer. */
  async function pickBest(): Promise<void> {
    const latest = found.isCurrent ? found.value : await find().catch(() => undefined);
    const [best] = latest ? tilesOf(latest, view) : [];
    if (best && field.current) onPick(best.wish);
  }

  const empty = section === 'own' ? words.noneOwn : words.noMatch;
  const searchField = (
    <SearchField
      ref={field}
      type="text"
      value={search}
      maxLength={MAX_SEARCH_LENGTH}
      aria-label={words.searchLabel}
      placeholder={words.search}
      onChange={(event) => {
        setSearch(event.target.value);
        setSection('all');
      }}
      onKeyDown={(event) => {
        const goesDown = event.key === 'ArrowDown' && !event.nativeEvent.isComposing;
        if (!goesDown && !isEnter(event)) return;
        event.preventDefault();
        if (goesDown || search.trim() === '') grid.current?.focus();
        else void pickBest();
      }}
    />
  );

  return (
    <Dialog className="gallery" title={title} after={searchField} onClose={onClose}>
      {children}
      <div className="gallery-body">
        <Groups
          chosen={section}
          onChoose={(chosen) => {
            setSection(chosen);
            setSearch('');
          }}
        />
        {tiles?.length ? (
          <Grid
            key={`${section} ${found.value?.search} ${current?.name}`}
            ref={grid}
            tiles={tiles}
            onPick={onPick}
            onLeave={() => field.current?.focus()}
          />
        ) : (
          <div className="gallery-empty">
            <h3>{found.problem ? text.trouble : tiles ? empty.heading : words.loading}</h3>
            {tiles && <p>{empty.hint}</p>}
            <Unanswered answer={found} />
          </div>
        )}
        <div className="gallery-foot">
          <Tints chosen={tint} onChoose={(chosen) => setChoice({ of: current, tint: chosen })} />
          <p role="status">{tiles && words.count(tiles.length)}</p>
        </div>
      </div>
    </Dialog>
  );
}
