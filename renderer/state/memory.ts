import { create } from 'zustand';
import type { Believed } from '../../core/memory/memory.ts';
import type { LoggedVisit } from '../../core/memory/visits.ts';
import type { Listed, Recalled } from '../../core/schema/memory.ts';
import type { Language } from '../../core/schema/vocabulary.ts';
import { api, gameApi } from '../api/client.ts';
import { offerDownload } from './download.ts';
import { useGame } from './game.ts';

export type MemoryView = 'all' | 'game' | 'log';

export interface Remembered {
  on: boolean;
  facts: Listed[];
  visits: LoggedVisit[];
  /** What was believed when the open game was made. */
  believed: Believed[];
}

/** `view` is null while the page is closed. */
export const useMemoryPage = create<{ view: MemoryView | null }>(() => ({ view: null }));

export function showMemory(view: MemoryView | null): void {
  useMemoryPage.setState({ view });
}

export async function loadMemory(language: Language, id: string | undefined): Promise<Remembered> {
  const query = { language };
  const [memory, { visits }, ofGame] = await Promise.all([
    api.memory.$get({ query }).then((answer) => answer.json()),
    api.memory.log.$get({ query }).then((answer) => answer.json()),
    id ? gameApi.memory.$get({ param: { id }, query }).then((answer) => answer.json()) : undefined,
  ]);
  dropForgotten(memory.facts);
  return { ...memory, visits, believed: ofGame?.facts ?? [] };
}

/** The chip must not go on showing what has been erased. */
function dropForgotten(facts: Listed[]): void {
  const { game } = useGame.getState();
  if (!game) return;
  const isKept = ({ id }: Recalled): boolean => facts.some((fact) => fact.id === id);
  const { remembered = [], learnt = [] } = game.summary;
  if ([...remembered, ...learnt].every(isKept)) return;
  const summary = { ...game.summary, remembered: remembered.filter(isKept), learnt: learnt.filter(isKept) };
  useGame.setState({ game: { ...game, summary } });
}

export async function findFacts(text: string): Promise<number[]> {
  const { memories } = await (await api.search.$get({ query: { text, limit: '100' } })).json();
  return memories.map(({ id }) => id);
}

export async function saveCorrections(): Promise<void> {
  offerDownload('corrections.jsonl', await (await api.memory.corrections.$get()).blob());
}
