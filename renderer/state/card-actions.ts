import { create } from 'zustand';
import type { ShelfCard } from '../../core/library/shelf.ts';
import { api, type Problem, toProblem } from '../api/client.ts';
import { askGame, clearScreen } from '../preview/screen.ts';
import { browse, refreshCards, useCards } from './cards.ts';
import { editGame } from './edit.ts';
import { closeGame, openGame, useGame } from './game.ts';
import { progressKept } from './progress.ts';
import { closeShelf } from './shelf.ts';
import { closeTool } from './tool.ts';

export type Notice =
  | { kind: 'binned' | 'closed' | 'restored' | 'renamed' | 'copied' | 'deleted' | 'emptied'; id: string; title: string }
  | { kind: 'problem'; problem: Problem };

/** `empty` is the whole bin. */
export type Question = { about: 'rename' | 'delete'; card: ShelfCard } | { about: 'empty'; count: number };

interface ActionsState {
  notice: Notice | null;
  question: Question | null;
  /** Where the keyboard goes next: to this game's card, or else to the first. */
  follow: { id?: string } | null;
}

export const useCardActions = create<ActionsState>(() => ({ notice: null, question: null, follow: null }));

const shelfApi = api.shelf[':id'];
const isOpen = (id: string): boolean => useGame.getState().game?.summary.id === id;

export function forgetActions(): void {
  useCardActions.setState({ notice: null, question: null, follow: null });
}

export function ask(question: Question | null): void {
  useCardActions.setState({ question });
}

/** With no card to go to it is dropped, or it would take the keyboard from a later search. */
export function follow(id?: string): void {
  if (useCards.getState().listing?.total) useCardActions.setState({ follow: { id } });
}

/** A game that was left part of the way goes straight back into play. */
export function play({ id, progress }: ShelfCard): void {
  closeShelf();
  // Refused only by an engine that has just stopped, which says so itself.
  openGame(id, progress?.level ? () => void askGame('resume', {}).catch(() => {}) : undefined);
}

export function setFavourite({ id }: ShelfCard, favourite: boolean): Promise<void> {
  return attempt(async () => void (await shelfApi.$patch({ param: { id }, json: { favourite } })));
}

export function putInBin({ id, title }: ShelfCard): Promise<void> {
  return attempt(async () => {
    const wasOpen = isOpen(id);
    if (wasOpen) {
      closeTool();
      await closeGame();
      clearScreen();
    }
    await progressKept();
    await shelfApi.$patch({ param: { id }, json: { binned: true } });
    return { kind: wasOpen ? 'closed' : 'binned', id, title };
  });
}

export function putBack({ id, title }: Pick<ShelfCard, 'id' | 'title'>): Promise<void> {
  return attempt(async () => {
    await shelfApi.$patch({ param: { id }, json: { binned: false } });
    return { kind: 'restored', id, title };
  });
}

export async function undoBinning(notice: Exclude<Notice, { kind: 'problem' }>): Promise<void> {
  await putBack(notice);
  if (notice.kind === 'closed') openGame(notice.id);
  follow(notice.id);
}

/** The open game is renamed in its turn among its other changes, and on screen. A failure is the caller's to show. */
export async function rename({ id }: ShelfCard, wanted: string): Promise<void> {
  const edited = isOpen(id) ? await editGame([{ op: 'set', field: 'title', value: wanted }], { quiet: true }) : null;
  const { title } =
    edited?.summary ?? (await (await shelfApi.title.$put({ param: { id }, json: { title: wanted } })).json());
  await refreshCards();
  useCardActions.setState({ notice: { kind: 'renamed', id, title }, question: null });
  follow(id);
}

export function duplicate({ id }: ShelfCard): Promise<void> {
  return attempt(async () => {
    const copy = await (await shelfApi.copies.$post({ param: { id } })).json();
    await (useCards.getState().view === 'all' ? refreshCards() : browse({ view: 'all' }));
    follow(copy.id);
    return { kind: 'copied', ...copy };
  });
}

export function deleteForGood({ id, title }: ShelfCard): Promise<void> {
  return attempt(async () => {
    await api.bin[':id'].$delete({ param: { id } });
    return { kind: 'deleted', id, title };
  });
}

export function emptyBin(): Promise<void> {
  return attempt(async () => {
    await api.bin.$delete();
    return { kind: 'emptied', id: '', title: '' };
  });
}

async function attempt(work: () => Promise<Notice | undefined>): Promise<void> {
  const notice = await work().catch((error): Notice => ({ kind: 'problem', problem: toProblem(error) }));
  await refreshCards();
  if (notice) useCardActions.setState({ notice });
}
