import { type ReactElement, useEffect, useId } from 'react';
import type { Thing } from '../../../core/schema/easel.ts';
import { Icon } from '../../art/icon.tsx';
import { clamp } from '../../geometry.ts';
import { usePainterWords } from '../../text/painter-words.ts';
import { explain, useText } from '../../text/use-text.ts';
import { takeOut } from './actions.ts';
import { drawEasel, outlineOf } from './draw.ts';
import { thingAt } from './gesture.ts';
import { hearKeyDown, hearKeyUp } from './keys.ts';
import type { Pen } from './marks.ts';
import { pngAddress, useNames } from './names.ts';
import { followPointers } from './pointer.ts';
import type { Sitting } from './sitting.ts';
import { usePainter } from './store.ts';
import { useCanvas } from './use-canvas.ts';
import { middleOf, resize } from './view.ts';

function draw(pen: Pen): void {
  const state = usePainter.getState();
  drawEasel(pen, state, pen.canvas.matches(state.byKeys ? ':focus' : ':hover, :focus-visible'));
}

export function Easel({ sitting }: { sitting: Sitting }): ReactElement {
  const words = usePainterWords();
  const help = useId();
  const canvas = useCanvas(draw, resize);
  const backdrop = usePainter(({ art }) => art?.backdrop);
  const isReady = usePainter(({ art, ground, scene }) => art !== null && ground?.index === scene?.index);
  const hasFailed = usePainter(({ trouble }) => trouble !== null);
  const use = usePainter(({ inHand }) =>
    inHand.sort === 'brush' && inHand.brush.name === 'eraser' ? 'eraser' : inHand.sort,
  );
  useEffect(() => (canvas.current ? followPointers(canvas.current, sitting) : undefined), [canvas, sitting]);
  return (
    <div className="easel" data-use={use} data-ready={isReady}>
      {isReady && backdrop && <img className="easel-backdrop" src={pngAddress(backdrop)} alt="" />}
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role hands a screen reader's arrow keys to the cursor */}
      <canvas
        ref={canvas}
        role="application"
        tabIndex={0}
        data-autofocus
        aria-label={words.easel}
        aria-describedby={help}
        onKeyDown={(event) => hearKeyDown(event, sitting)}
        onKeyUp={(event) => hearKeyUp(event, sitting)}
        onBlur={() => usePainter.setState({ gesture: null })}
      />
      {isReady ? (
        <p className="easel-tip">{words.tips[use]}</p>
      ) : (
        !hasFailed && (
          <p className="easel-wait" role="status">
            {words.loading}
          </p>
        )
      )}
      <Keys id={help} />
      <Selection sitting={sitting} />
      <Notice sitting={sitting} />
      <Announcer />
    </div>
  );
}

function Keys({ id }: { id: string }): ReactElement {
  const { keys } = usePainterWords();
  const byKeys = usePainter((state) => state.byKeys);
  return (
    <p id={id} className={byKeys ? 'easel-keys' : 'unseen'}>
      {keys.map(([key, does]) => (
        <span key={key}>
          <kbd>{key}</kbd> {does}{' '}
        </span>
      ))}
    </p>
  );
}

/** A tag over the thing that was last picked up. */
function Selection({ sitting }: { sitting: Sitting }): ReactElement | null {
  const [words, nameOf] = [usePainterWords(), useNames()];
  const thing = usePainter(({ board, selected, gesture }) =>
    gesture ? undefined : board?.things.find(({ id }) => id === selected),
  );
  const isStranded = usePainter(({ scene, selected }) => scene?.stranded.includes(selected ?? ''));
  const view = usePainter((state) => state.view);
  if (!thing) return null;
  const [left, top] = [(thing.x - view.x) * view.zoom, (outlineOf(thing).y - view.y) * view.zoom];
  if (left !== clamp(left, 0, view.width) || top > view.height) return null;
  const place = { left: `clamp(6rem, ${left}px, 100% - 6rem)`, top: `max(3.2rem, ${top}px)` };
  const remove = (button: HTMLElement): void => {
    button.closest('.easel')?.querySelector('canvas')?.focus();
    takeOut(sitting, thing);
  };
  return (
    <div className="easel-tag" style={place}>
      <span>
        {nameOf(thing)}
        {(isStranded || thing.needed || thing.late) && (
          <small>{isStranded ? words.outOfReach : thing.late ? words.comesLater : words.needed}</small>
        )}
      </span>
      {!thing.needed && (
        <button
          type="button"
          className="icon-button"
          aria-label={words.takeOut(nameOf(thing))}
          onClick={(event) => remove(event.currentTarget)}
        >
          <Icon name="bin" />
        </button>
      )}
    </div>
  );
}

function Notice({ sitting }: { sitting: Sitting }): ReactElement {
  const [words, text] = [usePainterWords(), useText()];
  const trouble = usePainter((state) => state.trouble);
  const notes = usePainter(({ scene }) => scene?.notes.map(({ message }) => message).join(' '));
  const canTryAgain = trouble !== null && trouble.sort !== 'refused';
  return (
    <div className="easel-notice" role="alert">
      {trouble ? (
        <p>
          {words.troubles[trouble.sort]} {canTryAgain && explain(trouble.problem, text)}
        </p>
      ) : (
        notes && <p>{notes}</p>
      )}
      {canTryAgain && (
        <button type="button" className="button small yellow" onClick={() => sitting.tryAgain()}>
          {words.tryAgain}
        </button>
      )}
    </div>
  );
}

/** Says what is under the keyboard's cursor. */
function Announcer(): ReactElement {
  const [words, nameOf] = [usePainterWords(), useNames()];
  const said = usePainter(({ byKeys, cursor, board, scene, art, gesture, selected, inHand }) => {
    if (!byKeys || !cursor || !board) return '';
    const tile = board.tiles[cursor[1]]?.[cursor[0]];
    const brush = art?.brushes.find((each) => each.tile === tile && each.name !== 'eraser');
    const about = (thing: Thing): string =>
      scene?.stranded.includes(thing.id) ? `${nameOf(thing)}, ${words.outOfReach}` : nameOf(thing);
    const [carried] = inHand.sort === 'hand' ? (gesture?.things ?? []) : [];
    const thing = (!gesture && board.things.find(({ id }) => id === selected)) || thingAt(board, middleOf(cursor));
    const parts = [
      words.cell(cursor[0] + 1, cursor[1] + 1),
      brush ? words.brushes[brush.name] : words.empty,
      thing && about(thing),
    ];
    return [...parts, carried ? words.carrying(nameOf(carried)) : gesture && words.drawing].filter(Boolean).join('. ');
  });
  return (
    <p className="unseen easel-cursor" aria-live="polite">
      {said}
    </p>
  );
}
