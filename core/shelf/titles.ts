import { MAX_TITLE_LENGTH } from '../schema/vocabulary.ts';
import type { Studio } from '../studio/studio.ts';

/** A title is an Edit, and so a version. The game looks as it did, and keeps its thumbnail. */
export async function rename(studio: Studio, id: string, title: string): Promise<string> {
  const { library } = studio;
  const renamed = await studio.edit(id, [{ op: 'set', field: 'title', value: title }]);
  const { parent } = library.games.version(id, renamed.version);
  const picture = renamed.changes.length > 0 && parent !== null && library.thumbnail(id, parent);
  if (picture) library.keepThumbnail(id, renamed.version, picture);
  return renamed.title;
}

/** A copy with the whole history, numbered like a sequel so that the two can be told apart. */
export async function duplicate(studio: Studio, id: string): Promise<{ id: string; title: string }> {
  const { store, games } = studio.library;
  const taken = store.column<string>(
    'SELECT title FROM games JOIN versions ON game_id = id AND number = current_version',
  );
  const title = sequelOf(studio.game(id).title, new Set(taken));
  const copy = games.duplicate(id);
  return { id: copy, title: await rename(studio, copy, title) };
}

/** "Fox" is followed by "Fox 2", and that by "Fox 3". */
export function sequelOf(title: string, taken: ReadonlySet<string>): string {
  const [, stem = title, last = '1'] = /^(.+) ([2-9]|[1-9]\d)$/.exec(title) ?? [];
  const letters = Array.from(new Intl.Segmenter().segment(stem), ({ segment }) => segment);
  for (let number = Number(last) + 1; ; number++) {
    while (`${letters.join('')} ${number}`.length > MAX_TITLE_LENGTH) letters.pop();
    const sequel = `${letters.join('').trimEnd()} ${number}`;
    if (!taken.has(sequel)) return sequel;
  }
}
