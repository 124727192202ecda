import type { ReactElement } from 'react';
import type { Playable } from '../../../core/studio/playable.ts';

export function WordsTool({ game }: { game: Playable }): ReactElement {
  return <p>{game.summary.title}</p>;
}
