import { create } from 'zustand';
import type { Change } from '../../core/schema/edit.ts';
import type { Playable } from '../../core/studio/playable.ts';

/** What the maker's last words did to the game that was open, with what it takes to put a wrong guess right. */
export type Outcome = { words: string; before: Playable } & (
  | { kind: 'changed'; changes: Change[]; canUndo: boolean }
  | { kind: 'unchanged' | 'replaced' }
);

export const useOutcome = create<{ outcome: Outcome | null }>(() => ({ outcome: null }));

export function showOutcome(outcome: Outcome | null): void {
  useOutcome.setState({ outcome });
}
