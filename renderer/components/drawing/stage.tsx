import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Rehearsal } from '../../../core/picture/preview.ts';
import type { OwnPicture } from '../../../core/schema/own-picture.ts';
import { gameApi } from '../../api/client.ts';
import { reportTrouble } from '../../state/drawing.ts';
import type { Action } from './frames.ts';

/** The stage rests after this long, until the next change or press. */
const SHOW_MS = 6000;
const SETTLE_MS = 120;
const PIXELS_A_SECOND = 45;
/** Of the scenery's strip, as `paintStage` cuts it. */
const FOOTING = 18;

export type Staged = Rehearsal & { bitmap: ImageBitmap };

/** The picture as the game would draw it for this member. The last one stays up until the next is ready. */
export function useRehearsal(id: string, cast: string, picture: OwnPicture | undefined): Staged | undefined {
  const [staged, setStaged] = useState<Staged>();
  useEffect(() => {
    if (!picture) return setStaged(undefined);
    let isWanted = true;
    const ask = async (): Promise<void> => {
      const sprite = await (await gameApi.rehearsal.$post({ param: { id }, json: { cast, picture } })).json();
      const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(sprite.sheet)]));
      if (isWanted) setStaged({ ...sprite, bitmap });
    };
    const timer = setTimeout(() => ask().catch((error) => isWanted && reportTrouble(error)), SETTLE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [id, cast, picture]);
  return staged;
}

function useScenery(id: string): ImageBitmap | undefined {
  const [scenery, setScenery] = useState<ImageBitmap>();
  useEffect(() => {
    gameApi.stage
      .$get({ param: { id } })
      .then(async (response) => setScenery(await createImageBitmap(await response.blob())))
      .catch(reportTrouble);
  }, [id]);
  return scenery;
}

/** `take` is new each time that the maker asks to see a move, and starts it again. */
export interface Cue {
  action: Action;
  take: number;
}

interface StageProps {
  id: string;
  sprite?: Staged;
  cue: Cue;
  showsBox?: boolean;
  label: string;
}

export function Stage({ id, sprite, cue, showsBox = false, label }: StageProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scenery = useScenery(id);
  const side = (sprite?.box.height ?? 0) > 32 || (sprite?.frameHeight ?? 0) > 56 ? 112 : 72;
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const clip = sprite && (sprite.clips[cue.action] ?? sprite.clips.idle);
    const action = sprite?.clips[cue.action] ? cue.action : 'idle';
    const floor = side - Math.floor(side / 6);
    const draw = (seconds: number): void => {
      const travelled = action === 'run' ? Math.round(seconds * PIXELS_A_SECOND) : 0;
      context.clearRect(0, 0, side, side);
      if (scenery) context.drawImage(scenery, -40 - travelled, floor + FOOTING - scenery.height);
      if (!sprite || !clip) return;
      const { bitmap, frameWidth, frameHeight, anchor, box } = sprite;
      const step = Math.floor((clip.loop ? seconds : seconds % 1) * clip.fps);
      const frame = clip.frames[clip.loop ? step % clip.frames.length : Math.min(step, clip.frames.length - 1)] ?? 0;
      const feet = floor - (action === 'jump' ? Math.round(Math.sin((seconds % 1) * Math.PI) * 16) : 0);
      context.drawImage(
        bitmap,
        frame * frameWidth,
        0,
        frameWidth,
        frameHeight,
        side / 2 - anchor.x,
        feet - anchor.y,
        frameWidth,
        frameHeight,
      );
      context.fillStyle = '#2456e070';
      if (showsBox) context.fillRect(Math.round((side - box.width) / 2), feet - box.height, box.width, box.height);
    };
    draw(0);
    if (!sprite || (cue.take === 0 && matchMedia('(prefers-reduced-motion: reduce)').matches)) return;
    const started = performance.now();
    const timer = setInterval(() => {
      const elapsed = Math.min(SHOW_MS, performance.now() - started);
      draw(elapsed / 1000);
      if (elapsed === SHOW_MS) clearInterval(timer);
    }, 1000 / 24);
    return () => clearInterval(timer);
  }, [sprite, scenery, cue, showsBox, side]);
  return (
    <div className="drawing-stage" role="img" aria-label={label} data-ready={sprite !== undefined}>
      <canvas ref={canvas} width={side} height={side} />
    </div>
  );
}
