import { type KeyboardEvent, type ReactElement, useMemo } from 'react';
import { MAX_COLOURS, MAX_FRAMES } from '../../../../core/schema/own-picture.ts';
import { Icon, type IconName } from '../../../art/icon.tsx';
import { letterOf, shortcutOf } from '../../../keys.ts';
import { useDrawing } from '../../../state/drawing.ts';
import {
  change,
  choosePaint,
  closeEditor,
  type Implement,
  redo,
  undo,
  usePixelEditor,
} from '../../../state/pixel-editor.ts';
import { useDrawingWords } from '../../../text/drawing-words.ts';
import { useEditorWords } from '../../../text/pixel-editor-words.ts';
import { Cells } from '../bitmap.tsx';
import { ACTIONS, type Action, guessMotion } from '../frames.ts';
import { Alert, Choices } from '../parts.tsx';
import { Stage, useRehearsal } from '../stage.tsx';
import type { ViewProps } from '../view.ts';
import { Board } from './board.tsx';
import { drawnOn, flipped, frameOf, withAction, withFrameAdded, withFrameRemoved } from './pad.ts';

const IMPLEMENTS: Record<Implement, { icon: IconName; key: string }> = {
  pencil: { icon: 'pencil', key: 'B' },
  eraser: { icon: 'eraser', key: 'E' },
  fill: { icon: 'bucket', key: 'G' },
  pick: { icon: 'pipette', key: 'I' },
};

const PAINTS = {
  '#231a33': 'black',
  '#9a9fb3': 'grey',
  '#ffffff': 'white',
  '#ee3b3f': 'red',
  '#ff8f2e': 'orange',
  '#ffe14d': 'yellow',
  '#a8e05a': 'lime',
  '#3fae55': 'green',
  '#7fd8f5': 'sky',
  '#3b7be8': 'blue',
  '#9a5fe6': 'purple',
  '#ff8fc0': 'pink',
  '#ffd2a8': 'peach',
  '#9c6238': 'brown',
} as const;

function onKeyDown(event: KeyboardEvent): void {
  const { ctrlKey, metaKey, altKey, target } = event;
  const step = shortcutOf(event);
  const implement = (Object.keys(IMPLEMENTS) as Implement[]).find((each) => IMPLEMENTS[each].key === letterOf(event));
  const isPlain = !(ctrlKey || metaKey || altKey || target instanceof HTMLSelectElement);
  if (step) (step === 'undo' ? undo : redo)();
  else if (implement && isPlain) usePixelEditor.setState({ implement });
  else return;
  event.preventDefault();
}

export function PixelEditor({ game, member }: ViewProps): ReactElement {
  const [words, { actions, review }] = [useEditorWords(), useDrawingWords()];
  const { pad, past, future, implement, paint, own, isOutOfColours } = usePixelEditor();
  const { motion, drawn: before } = useDrawing();
  const picture = useMemo(() => {
    const drawn = drawnOn(pad);
    return (
      drawn && { ...drawn, motion: before ? motion : guessMotion(drawn.frames[0]?.rows ?? []), bare: before?.bare }
    );
  }, [pad, motion, before]);
  const sprite = useRehearsal(game.summary.id, member.id, picture);
  const { action } = frameOf(pad);
  const cue = useMemo(() => ({ action: pad.frames.length > 1 ? action : 'run', take: 0 }), [action, pad.frames.length]);
  const paints = [...new Set([...Object.keys(PAINTS), ...own])];
  const nameOf = (each: string): string =>
    each in PAINTS ? words.colours[PAINTS[each as keyof typeof PAINTS]] : words.ownColour(own.indexOf(each) + 1);
  const tool = (icon: IconName, label: string, act: () => void, isIdle = false): ReactElement => (
    <button
      type="button"
      className="button"
      aria-label={label}
      title={label}
      aria-disabled={isIdle}
      onClick={() => isIdle || act()}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for the controls inside
    <div className="drawing-view drawing-editor" tabIndex={-1} onKeyDown={onKeyDown}>
      <div className="drawing-main">
        <div className="pixel-tools">
          <Choices
            className="drawing-tiles"
            legend={words.tools}
            isLegendSeen={false}
            values={Object.keys(IMPLEMENTS) as Implement[]}
            chosen={implement}
            nameOf={(each) => `${words[each]} (${IMPLEMENTS[each].key})`}
            onChoose={(each) => usePixelEditor.setState({ implement: each })}
          >
            {(each) => (
              <>
                <Icon name={IMPLEMENTS[each].icon} />
                {words[each]}
              </>
            )}
          </Choices>
          <div className="pixel-buttons">
            {tool('undo', words.undo, undo, past.length === 0)}
            {tool('redo', words.redo, redo, future.length === 0)}
            {tool('flip', words.flip, () => change(flipped(pad)))}
          </div>
          <Choices
            className="pixel-paints"
            legend={words.paints}
            values={paints}
            chosen={paint}
            nameOf={nameOf}
            onChoose={choosePaint}
          >
            {(each) => <span style={{ background: each }} />}
          </Choices>
          <label className="pixel-mixer">
            <input type="color" value={paint} onChange={({ target }) => choosePaint(target.value)} />
            {words.anyColour}
          </label>
        </div>
        <Board />
        <div className="pixel-side">
          <Stage id={game.summary.id} sprite={sprite} cue={cue} label={review.stage} />
          {isOutOfColours ? <Alert>{words.outOfColours(MAX_COLOURS)}</Alert> : <p>{words.hint}</p>}
          <p className="pixel-keys">{words.keys}</p>
        </div>
      </div>
      <div className="drawing-foot">
        <Choices
          className="pixel-frames"
          legend={words.frames}
          values={[...pad.frames.keys()]}
          chosen={pad.at}
          nameOf={(at) => `${words.frame(at + 1)}: ${actions[pad.frames[at]?.action ?? 'idle']}`}
          onChoose={(at) => usePixelEditor.setState({ pad: { ...pad, at } })}
        >
          {(at) => <Cells cells={pad.frames[at]?.cells ?? []} width={pad.side} />}
        </Choices>
        {tool('plus', words.addFrame, () => change(withFrameAdded(pad)), pad.frames.length >= MAX_FRAMES)}
        {tool('bin', words.removeFrame, () => change(withFrameRemoved(pad)))}
        {pad.frames.length > 1 && (
          <select
            className="text-field"
            aria-label={words.shows}
            value={action}
            onChange={({ target }) => change(withAction(pad, target.value as Action))}
          >
            {ACTIONS.map((each) => (
              <option key={each} value={each}>
                {actions[each]}
              </option>
            ))}
          </select>
        )}
        <button
          type="button"
          className="button pixel-leave"
          onClick={() => useDrawing.setState({ view: before ? 'review' : 'start' })}
        >
          {words.cancel}
        </button>
        <button
          type="button"
          className="button green"
          disabled={!picture}
          onClick={() => picture && closeEditor(picture.motion)}
        >
          <Icon name="tick" />
          {words.done}
        </button>
      </div>
    </div>
  );
}
