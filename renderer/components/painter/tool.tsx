import { type ReactElement, useEffect, useState } from 'react';
import type { Playable } from '../../../core/studio/playable.ts';
import { Icon } from '../../art/icon.tsx';
import { holdScreen, useScreen } from '../../preview/screen.ts';
import { closeTool, leaveTool, openTool } from '../../state/tool.ts';
import { usePainterWords } from '../../text/painter-words.ts';
import { Question } from '../dialog.tsx';
import { LevelPicture } from '../level-picture.tsx';
import { PainterSheet } from './sheet.tsx';
import { Sitting } from './sitting.ts';
import { usePainter } from './store.ts';

const A_DAY_MS = 86_400_000;
/** Long enough to hear that a game has no ground, so that the large sheet does not flash up first. */
const FIRST_ANSWER_MS = 150;

export function PainterTool({ game }: { game: Playable }): ReactElement {
  const { id, version } = game.summary;
  const words = usePainterWords();
  const [sitting, setSitting] = useState<Sitting>();
  const [stage, setStage] = useState<'painting' | 'saving' | 'leaving'>('painting');
  const broken = usePainter((state) => state.broken);
  const trouble = usePainter((state) => state.trouble);
  const isDrawn = useScreen(({ drawn }) => drawn);
  useEffect(() => {
    const opened = new Sitting(id);
    const timer = setTimeout(() => setSitting(opened), FIRST_ANSWER_MS);
    opened.open();
    return () => {
      clearTimeout(timer);
      opened.end();
    };
  }, [id]);
  useEffect(() => {
    if (isDrawn) holdScreen(A_DAY_MS);
    return () => holdScreen(0);
  }, [isDrawn]);

  if (!sitting || stage === 'saving')
    return (
      <p className="unseen" role="status">
        {sitting && words.saving}
      </p>
    );
  if (trouble?.problem.code === 'unsupported') {
    const toTinker = (
      <button type="button" className="button yellow" data-autofocus onClick={() => openTool('inspector')}>
        <Icon name="sliders" />
        {words.noGround.tinker}
      </button>
    );
    return (
      <Question key="no-ground" title={words.noGround.title} answers={toTinker} onClose={closeTool}>
        <LevelPicture id={id} version={version} level={0} />
        <p>{words.noGround.text}</p>
      </Question>
    );
  }
  if (stage === 'painting') {
    const leave = async (): Promise<void> => {
      setStage('saving');
      sitting.stopMending();
      await sitting.settled();
      const state = usePainter.getState();
      if (state.broken.length > 0 || state.trouble?.sort === 'unsaved') setStage('leaving');
      else leaveTool('painter');
    };
    return <PainterSheet sitting={sitting} onClose={leave} />;
  }
  const isUnsaved = trouble?.sort === 'unsaved';
  const { title, text, act, leave } = isUnsaved
    ? words.leaving.unsaved
    : words.leaving.broken(broken.map((index) => index + 1));
  const putRight = (): void => {
    setStage('painting');
    if (isUnsaved) sitting.tryAgain();
    else sitting.mend(broken);
  };
  const answers = (
    <>
      <button type="button" className="button" onClick={closeTool}>
        {leave}
      </button>
      <button type="button" className="button" onClick={() => setStage('painting')}>
        {words.leaving.back}
      </button>
      <button type="button" className="button yellow" data-autofocus onClick={putRight}>
        <Icon name={isUnsaved ? 'again' : 'wand'} />
        {act}
      </button>
    </>
  );
  return (
    <Question title={title} answers={answers} onClose={closeTool}>
      <p>{text}</p>
    </Question>
  );
}
