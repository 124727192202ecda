import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import type { Paint } from './editor/pad.ts';

/** Pixels on a canvas of their own size, which the styles then scale. Words always stand beside it. */
export function Bitmap({ image, className }: { image: ImageData; className?: string }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => canvas.current?.getContext('2d')?.putImageData(image, 0, 0), [image]);
  return <canvas ref={canvas} className={className} width={image.width} height={image.height} />;
}

export function Cells({
  cells,
  width,
  className = '',
}: {
  cells: readonly Paint[];
  width: number;
  className?: string;
}): ReactElement {
  const image = useMemo(() => {
    const made = new ImageData(width, cells.length / width);
    const view = new DataView(made.data.buffer);
    for (const [at, paint] of cells.entries())
      if (paint) view.setUint32(at * 4, Number.parseInt(`${paint.slice(1)}ff`, 16));
    return made;
  }, [cells, width]);
  return <Bitmap image={image} className={`cells ${className}`} />;
}
