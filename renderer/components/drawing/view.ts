import type { Playable } from '../../../core/studio/playable.ts';
import type { Portrait } from '../../../core/summary.ts';

export interface ViewProps {
  game: Playable;
  /** Whom the picture is for. */
  member: Portrait;
}
