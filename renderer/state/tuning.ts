import { create } from 'zustand';
import type { Offer } from '../../core/studio/events.ts';

export interface Tuning extends Offer {
  id: string;
  stage: 'offered' | 'making' | 'made';
}

/** What the tuner would change, or has changed, in the game on screen. */
export const useTuning = create<{ tuning: Tuning | null }>(() => ({ tuning: null }));

export function showTuning(tuning: Tuning | null): void {
  useTuning.setState({ tuning });
}
