import { type ReactElement, useEffect } from 'react';
import { Icon } from '../../art/icon.tsx';
import { shortcutOf } from '../../keys.ts';
import { usePainterWords } from '../../text/painter-words.ts';
import { Dialog } from '../dialog.tsx';
import { Easel } from './easel.tsx';
import { Overview } from './overview.tsx';
import { Palette, Shapes } from './palette.tsx';
import type { Sitting } from './sitting.ts';
import { takeInHand, usePainter } from './store.ts';
import { Verdict } from './verdict.tsx';
import { zoomStep } from './view.ts';

export function PainterSheet({ sitting, onClose }: { sitting: Sitting; onClose(): void }): ReactElement {
  const words = usePainterWords();
  const isChoosingStart = usePainter(({ inHand }) => inHand.sort === 'play');
  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const step = shortcutOf(event);
      if (!step) return;
      event.preventDefault();
      if (!event.repeat) sitting.step(step);
    };
    window.addEventListener('keydown', hear);
    return () => window.removeEventListener('keydown', hear);
  }, [sitting]);
  const chooseStart = (button: HTMLElement): void => {
    takeInHand({ sort: isChoosingStart ? 'hand' : 'play' });
    button.closest('dialog')?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
  };
  const top = (
    <>
      <Levels sitting={sitting} />
      <Steps sitting={sitting} />
    </>
  );
  return (
    <Dialog className="painter" title={words.title} after={top} onClose={onClose}>
      <div className="painter-body">
        <Palette />
        <div className="painter-stage">
          <Shapes />
          <Easel sitting={sitting} />
          <div className="painter-zoom">
            <button type="button" className="icon-button" aria-label={words.zoomOut} onClick={() => zoomStep(-1)}>
              <Icon name="minus" />
            </button>
            <button type="button" className="icon-button" aria-label={words.zoomIn} onClick={() => zoomStep(1)}>
              <Icon name="plus" />
            </button>
          </div>
        </div>
        <div className="painter-bar">
          <Overview />
          <Verdict sitting={sitting} />
          <button
            type="button"
            className="button green"
            aria-pressed={isChoosingStart}
            onClick={(event) => chooseStart(event.currentTarget)}
          >
            <Icon name="play" />
            {words.play}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

function Levels({ sitting }: { sitting: Sitting }): ReactElement | null {
  const words = usePainterWords();
  const scene = usePainter((state) => state.scene);
  const broken = usePainter((state) => state.broken);
  if (!scene || scene.levelNames.length < 2) return null;
  const levels = scene.levelNames.map((name, index) => ({ name, index, label: words.level(index + 1, name) }));
  return (
    <fieldset className="painter-levels" aria-label={words.levels}>
      {levels.length <= 8 && <span>{scene.levelNames[scene.index]}</span>}
      {levels.map(({ index, label }) => (
        <button
          key={index}
          type="button"
          title={label}
          aria-label={broken.includes(index) ? `${label}. ${words.broken}` : label}
          aria-pressed={index === scene.index}
          data-broken={broken.includes(index)}
          onClick={() => sitting.open(index)}
        >
          {index + 1}
        </button>
      ))}
    </fieldset>
  );
}

/** Never `disabled`, which would drop the focus at the last step. */
function Steps({ sitting }: { sitting: Sitting }): ReactElement {
  const words = usePainterWords();
  const undo = usePainter(({ scene, pending }) => pending.length > 0 || scene?.canUndo);
  const redo = usePainter(({ scene, pending }) => pending.length === 0 && scene?.canRedo);
  const can = { undo, redo };
  return (
    <div className="painter-steps">
      {(['undo', 'redo'] as const).map((step) => (
        <button
          key={step}
          type="button"
          className="button round"
          aria-label={words[step]}
          title={words[step]}
          aria-disabled={!can[step]}
          onClick={() => sitting.step(step)}
        >
          <Icon name={step} />
        </button>
      ))}
    </div>
  );
}
