import { type ReactElement, type ReactNode, useMemo, useRef, useState } from 'react';
import type { Wish } from '../../core/schema/brief-base.ts';
import type { Language } from '../../core/schema/vocabulary.ts';
import type { GalleryThing, Group } from '../../core/suggest/gallery.ts';
import { api } from '../api/client.ts';
import { Icon } from '../art/icon.tsx';
import { useAnswer } from '../state/answer.ts';
import { type Section, type Tint, useGalleryWords } from '../text/gallery-words.ts';
import { explain, useText } from '../text/use-text.ts';
import { Dialog } from './dialog.tsx';
import { Groups, SECTIONS, Tints } from './gallery/filters.tsx';
import { Grid, type Tile } from './gallery/grid.tsx';
import { isEnter } from './prompt.tsx';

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

  const find = async (): Promise<{ search: string; things: GalleryThing[] }> => ({
    search: search.trim(),
    ...(await (await api.gallery.$get({ query: { search, language: text.code } })).json()),
  });
  const found = useAnswer(search.trim(), find);
  const wishOf = ({ id, names }: GalleryThing): Wish => ({ art: { id, ...(tint && { tint }) }, name: names[language] });
  const things = useMemo(
    () => (found.value?.search === '' ? browse(found.value.things, section, current, leading) : found.value?.things),
    [found.value, section, current, leading],
  );
  const tiles = (things ?? []).map((thing): Tile => {
    if (thing.id !== current?.art.id) return { key: thing.id, label: thing.names[text.code], wish: wishOf(thing) };
    const { tint: _, ...art } = current.art;
    const wish = { art: { ...art, ...(tint && { tint }) }, name: current.name };
    return { key: thing.id, label: current.name, wish, isCurrent: true };
  });

  async function pickBest(): Promise<void> {
    if (found.isCurrent) return tiles[0] && onPick(tiles[0].wish);
    // Enter came before the answer to the last letter. A failure is shown by that answer.
    const [best] = (await find().catch(() => undefined))?.things ?? [];
    if (best && field.current) onPick(wishOf(best));
  }

  const searchField = (
    <label className="gallery-search">
      <Icon name="search" />
      <input
        ref={field}
        type="text"
        data-autofocus
        value={search}
        maxLength={MAX_SEARCH_LENGTH}
        aria-label={words.searchLabel}
        placeholder={words.search}
        autoComplete="off"
        spellCheck={false}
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
    </label>
  );

  return (
    <Dialog className="gallery" title={title} after={searchField} onClose={onClose}>
      {children}
      <div className="gallery-body">
        <Groups
          sections={SECTIONS.filter((each) => each !== 'own')}
          chosen={section}
          onChoose={(chosen) => {
            setSection(chosen);
            setSearch('');
          }}
        />
        {tiles.length > 0 ? (
          <Grid
            key={`${section} ${found.value?.search} ${current?.name}`}
            ref={grid}
            tiles={tiles}
            onPick={onPick}
            onLeave={() => field.current?.focus()}
          />
        ) : (
          <div className="gallery-empty">
            <h3>{found.problem ? text.trouble : things ? words.noMatch : words.loading}</h3>
            <p>{found.problem ? explain(found.problem, text) : things && words.noMatchHint}</p>
            {found.problem && (
              <button type="button" className="button" onClick={found.retry}>
                {words.again}
              </button>
            )}
          </div>
        )}
        <div className="gallery-foot">
          <Tints chosen={tint} onChoose={(chosen) => setChoice({ of: current, tint: chosen })} />
          <p role="status">{things && words.count(tiles.length)}</p>
        </div>
      </div>
    </Dialog>
  );
}

/** One group, or all of them from the one that fits best. */
function browse(all: GalleryThing[], section: Section, current?: Wish, leading?: Group): GalleryThing[] {
  const present = all.find(({ id }) => id === current?.art.id);
  const first = leading ?? present?.group;
  const order = (thing: GalleryThing): number =>
    thing === present ? -2 : thing.group === first ? -1 : SECTIONS.indexOf(thing.group);
  return all.filter(({ group }) => section === 'all' || group === section).sort((a, b) => order(a) - order(b));
}
