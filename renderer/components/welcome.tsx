import type { ReactElement } from 'react';
import { Garden } from '../art/garden.tsx';
import { Mark } from '../art/mark.tsx';
import { useGame } from '../state/game.ts';
import { useText } from '../text/use-text.ts';
import { Examples } from './examples.tsx';
import { SurpriseButton } from './next-steps.tsx';
import { ContinueLatest } from './shelf/continue-latest.tsx';

const EXAMPLES_SHOWN = 4;

export function Welcome(): ReactElement {
  const { welcome } = useText();
  const growing = useGame(({ making, game }) => making || game !== null);
  return (
    <div className="welcome" data-growing={growing}>
      <Garden />
      <Mark />
      {growing ? (
        <p className="welcome-heading" role="status">
          {welcome.growing}
        </p>
      ) : (
        <>
          <ContinueLatest />
          <h2 className="welcome-heading">{welcome.heading}</h2>
          <p className="welcome-lead">{welcome.lead}</p>
          <Examples count={EXAMPLES_SHOWN} />
          <SurpriseButton intent="new" className="button yellow" />
        </>
      )}
    </div>
  );
}
