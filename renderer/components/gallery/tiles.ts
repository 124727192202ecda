import type { Wish } from '../../../core/schema/brief-base.ts';
import type { Art, Language } from '../../../core/schema/vocabulary.ts';
import type { GalleryThing } from '../../../core/suggest/gallery.ts';
import type { Section, Tint } from '../../text/gallery-words.ts';
import { SECTIONS } from './filters.tsx';

export interface Tile {
  key: string;
  section: Section;
  /** In the studio's language, where the wish's name is in the game's. */
  label: string;
  wish: Wish;
  isCurrent: boolean;
}

/** What a search found. */
export interface Found {
  search: string;
  own: (Wish & { hash: string })[];
  things: GalleryThing[];
}

export interface View {
  section: Section;
  leading?: Section;
  tint?: Tint;
  current?: Wish;
  languages: { studio: Language; game: Language };
}

/** A search keeps its own order. Without one, the current picture comes first, then the maker's, then those most like it. */
export function tilesOf({ search, own, things }: Found, { section, leading, tint, current, languages }: View): Tile[] {
  const tinted = ({ tint: _, ...art }: Art): Art => (tint ? { ...art, tint } : art);
  const drawn = JSON.stringify(current?.art.own);
  const tiles = [
    ...own.map(({ hash, name, art }): Tile => {
      const isCurrent = JSON.stringify(art.own) === drawn;
      return {
        key: hash,
        section: 'own',
        label: name,
        wish: isCurrent && current ? current : { art, name },
        isCurrent,
      };
    }),
    ...things.map(({ id, group, names }): Tile => {
      const isCurrent = id === current?.art.id && !current.art.own;
      const { art, name } = isCurrent ? current : { art: { id }, name: names[languages.game] };
      const label = isCurrent ? name : names[languages.studio];
      return { key: id, section: group, label, wish: { art: tinted(art), name }, isCurrent };
    }),
  ];
  if (search !== '') return tiles;
  const first = leading ?? tiles.find(({ isCurrent }) => isCurrent)?.section;
  const sections = [...new Set(['own', first, ...SECTIONS])];
  const order = (tile: Tile): number => (tile.isCurrent ? -1 : sections.indexOf(tile.section));
  return tiles.filter((tile) => section === 'all' || tile.section === section).sort((a, b) => order(a) - order(b));
}
