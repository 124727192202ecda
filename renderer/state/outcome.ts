import { create } from 'zustand';
import type { Change } from '../../core/schema/edit.ts';
import type { Playable } from '../../core/studio/playable.ts';

interface Said {
  words: string;
  before: Playable;
}

/** `reread` is the model's reading of the sentence, which has replaced the phrasebook's. */
export type Changed = Said & { kind: 'changed' | 'reread' | 'undone' | 'redone'; changes: Change[]; canUndo: boolean };

/** What the maker's last words did to the game that was open, with what it takes to put a wrong guess right. */
export type Outcome = Changed | (Said & { kind: 'unchanged' | 'replaced' });

export const useOutcome = create<{ outcome: Outcome | null }>(() => ({ outcome: null }));

export function showOutcome(outcome: Outcome | null): void {
  useOutcome.setState({ outcome });
}
