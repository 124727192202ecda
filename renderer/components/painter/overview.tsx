import type { PointerEvent, ReactElement } from 'react';
import { clamp } from '../../geometry.ts';
import { COLOURS, drawAlert, drawFrame, type Pen } from './marks.ts';
import { usePainter } from './store.ts';
import { useCanvas } from './use-canvas.ts';
import { lookAt, sizeOf } from './view.ts';

const LONG = 4;

/** Shrinking a whole level is too slow to do at every move of the view. */
const shrunk = new WeakMap<ImageBitmap, OffscreenCanvas>();

function shrink(image: ImageBitmap, width: number, height: number): OffscreenCanvas {
  const known = shrunk.get(image);
  if (known?.width === width) return known;
  const small = new OffscreenCanvas(width, height);
  const pen = small.getContext('2d');
  if (pen) pen.imageSmoothingQuality = 'medium';
  pen?.drawImage(image, 0, 0, width, height);
  shrunk.set(image, small);
  return small;
}

function draw(pen: Pen): void {
  const { scene, board, ground, view } = usePainter.getState();
  const { width, height } = pen.canvas;
  pen.reset();
  if (!scene || !board || ground?.index !== scene.index) return;
  pen.drawImage(shrink(ground.image, width, height), 0, 0);
  const [across, down] = [width / sizeOf(board).width, height / sizeOf(board).height];
  const unit = height / 46;
  for (const { id, x, y } of board.things) {
    if (scene.stranded.includes(id)) drawAlert(pen, { x: x * across, y: y * down }, unit * 0.45);
  }
  const edge = unit * 2;
  const [x, y] = [clamp(view.x * across, edge, width), clamp(view.y * down, edge, height)];
  const right = Math.min((view.x + view.width / view.zoom) * across, width - edge);
  const bottom = Math.min((view.y + view.height / view.zoom) * down, height - edge);
  drawFrame(pen, { x, y, width: right - x, height: bottom - y }, COLOURS.sun, unit);
}

/** The whole level, small. It is for the pointer alone: the keyboard's cursor takes the view with it. */
export function Overview(): ReactElement {
  const canvas = useCanvas(draw);
  const shape = usePainter(({ board }) => (board ? sizeOf(board).width / sizeOf(board).height : 1));
  const follow = (event: PointerEvent<HTMLCanvasElement>): void => {
    const { board } = usePainter.getState();
    if (!board || event.buttons === 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const level = sizeOf(board);
    lookAt({ x: ((event.clientX - left) / width) * level.width, y: ((event.clientY - top) / height) * level.height });
  };
  return (
    <div
      className="painter-overview"
      data-long={shape > LONG}
      style={{ aspectRatio: shape > LONG ? undefined : shape }}
    >
      <canvas ref={canvas} onPointerDown={follow} onPointerMove={follow} />
    </div>
  );
}
