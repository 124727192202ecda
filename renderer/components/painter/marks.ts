import type { Board, Point } from '../../../core/schema/easel.ts';

export type Pen = CanvasRenderingContext2D;

/** As in `base.css`, which a canvas cannot read. */
export const COLOURS = {
  ink: '#3a2233',
  paper: '#fffaf0',
  sun: '#ffc53d',
  leaf: '#8fd65a',
  alarm: '#ff4438',
  grid: '#3a223324',
  shade: '#3a223380',
};

// Each mark has an ink edge, so that it shows on any art. `unit` is one pixel of the page.

function strokeInked(pen: Pen, colour: string, unit: number): void {
  pen.lineCap = 'round';
  for (const [style, width] of [
    [COLOURS.ink, 4.5],
    [colour, 2],
  ] as const) {
    pen.strokeStyle = style;
    pen.lineWidth = width * unit;
    pen.stroke();
  }
}

export function drawFrame(
  pen: Pen,
  { x, y, width, height }: Board['areas'][number],
  colour: string,
  unit: number,
): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, 4 * unit);
  strokeInked(pen, colour, unit);
}

export function drawRoute(pen: Pen, { x, y }: Point, travel: Point, unit: number): void {
  pen.beginPath();
  pen.moveTo(x, y);
  pen.lineTo(x + travel.x, y + travel.y);
  pen.setLineDash([0.1, 9 * unit]);
  strokeInked(pen, COLOURS.paper, unit * 1.3);
  pen.setLineDash([]);
}

/** A red disc for a thing that is out of reach, and a yellow sign for the place where the hero is stuck. */
export function drawAlert(pen: Pen, { x, y }: Point, unit: number, isSign = false): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(unit, unit);
  const outline = new Path2D(isSign ? 'M0-10 10 8h-20z' : 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0');
  Object.assign(pen, { lineWidth: 2, lineCap: 'round', lineJoin: 'round', strokeStyle: COLOURS.ink });
  pen.fillStyle = isSign ? COLOURS.sun : COLOURS.alarm;
  pen.fill(outline);
  pen.stroke(outline);
  pen.strokeStyle = isSign ? COLOURS.ink : COLOURS.paper;
  pen.stroke(new Path2D(isSign ? 'M0-3v4M0 4.7v.1' : 'M-3-3l6 6M3-3l-6 6'));
  pen.restore();
}
