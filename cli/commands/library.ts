import { changesOf, describeSummary } from '../describe.ts';
import { type Result, tell } from '../output.ts';
import { withStudio } from '../with-studio.ts';

export async function list(search: string | undefined): Promise<Result> {
  const unreadable: string[] = [];
  const games = await withStudio((studio) => studio.list(search, ({ message }) => unreadable.push(message)));
  for (const message of unreadable) tell(`Left out of the list. ${message.split('\n')[0]}`);
  const rows = games.map(({ id, title, kind, place }) => `${id}  ${title}  (${kind}, ${place})`);
  const none = search ? `No saved game matches "${search}".` : 'No games yet. Try: make "a fox collects berries"';
  return { json: games, text: rows.join('\n') || (unreadable.length > 0 ? 'No other games.' : none) };
}

export async function show(id: string, version: number | undefined): Promise<Result> {
  return describeSummary(await withStudio((studio) => studio.show(id, version)));
}

export function history(id: string): Promise<Result> {
  return withStudio((studio) => {
    const versions = studio.history(id);
    const current = studio.show(id).version;
    const rows = versions.map(
      (each) => `${each.version === current ? '*' : ' '} ${each.version}  ${changesOf(each).join(', ') || each.title}`,
    );
    return { json: versions, text: rows.join('\n') };
  });
}

export async function redo(id: string): Promise<Result> {
  return describeSummary(await withStudio((studio) => studio.redo(id)));
}

export async function undo(id: string): Promise<Result> {
  return describeSummary(await withStudio((studio) => studio.undo(id)));
}
