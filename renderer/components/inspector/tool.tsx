import type { ReactElement } from 'react';
import type { Playable } from '../../../core/studio/playable.ts';

export function InspectorTool({ game }: { game: Playable }): ReactElement {
  return <p>{game.summary.title}</p>;
}
