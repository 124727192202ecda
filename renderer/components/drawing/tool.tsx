import type { ReactElement } from 'react';
import type { Playable } from '../../../core/studio/playable.ts';
import { Icon } from '../../art/icon.tsx';
import { memberFor, startOver, stopTracing, useDrawing } from '../../state/drawing.ts';
import { closeTool } from '../../state/tool.ts';
import { useDrawingWords } from '../../text/drawing-words.ts';
import { useToolWords } from '../../text/tool-words.ts';
import { Dialog } from '../dialog.tsx';
import { PixelEditor } from './editor/editor.tsx';
import { TroubleAlert, Working } from './parts.tsx';
import { Review } from './review.tsx';
import { Service } from './service.tsx';
import { Start } from './start.tsx';

const VIEWS = { start: Start, review: Review, editor: PixelEditor, service: Service };

export function DrawingTool({ game }: { game: Playable }): ReactElement {
  const [words, tools] = [useDrawingWords(), useToolWords()];
  const { view, cast, busy, trouble } = useDrawing();
  const View = VIEWS[view];
  const back = (view === 'review' || view === 'service') && (
    <button type="button" className="button" onClick={startOver}>
      <Icon name="left" />
      {words.startOver}
    </button>
  );
  return (
    <Dialog
      className="drawing"
      title={view === 'start' ? tools.drawing : words.titles[view]}
      after={back}
      view={view}
      onClose={closeTool}
    >
      <div className="drawing-body">
        {trouble && <TroubleAlert trouble={trouble} />}
        <View game={game} member={memberFor(game.portraits, cast)} />
        {busy && <Working label={words.busy[busy]} onStop={busy === 'tracing' ? stopTracing : undefined} />}
      </div>
    </Dialog>
  );
}
