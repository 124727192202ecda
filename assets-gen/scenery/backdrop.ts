import { type Look, SEASONS, VIEW_HEIGHT } from '../look.ts';
import { memoise } from '../memoise.ts';
import { GRADES } from '../palette/grades.ts';
import { createRandom } from '../random.ts';
import { snowOver } from './paint/brushes.ts';
import { Canvas } from './paint/canvas.ts';
import { Colouring } from './paint/colouring.ts';
import { SCENES } from './places/index.ts';
import type { SceneLayer } from './scene.ts';
import { paintSky } from './sky.ts';
import type { BackdropLayer } from './types.ts';

/** The furthest that the camera rises in the tallest level. Layers are painted that far above the view. */
const CAMERA_RISE = 210;

/** Layers with more parallax than this are wider, because they pass by faster. */
const NEAR = 0.27;

/** These rows of a near layer show only through pits, and would look like more floor if they were bright. */
const GLOOM = [206, 250] as const;

interface InkedLayer {
  layer: SceneLayer;
  canvas: Canvas;
  sink: number;
  first: number;
  end: number;
}

function inkLayers({ place, season }: Look, seed: number): InkedLayer[] {
  return SCENES[place].layers.map((layer, index) => {
    const sink = layer.ceiling ? 0 : layer.parallax * 0.8;
    const canvas = new Canvas(
      layer.parallax > NEAR ? 768 : 640,
      0 - Math.ceil(sink * CAMERA_RISE),
      VIEW_HEIGHT,
      season,
    );
    layer.paint(canvas, createRandom(seed, `backdrop/${place}/layer-${index}`));
    if (season === 'winter' && !layer.sheltered) snowOver(canvas);
    return { layer, canvas, sink, ...canvas.paintedRows() };
  });
}

/** Inks do not depend on the palette, so trying one palette after another only colours them again. */
const inked = memoise(SEASONS.length, inkLayers, ({ place, season }, seed) => `${place}/${season}/${seed}`);

/** The sky, then each layer from back to front. */
export function paintBackdrop(look: Look, seed: number): BackdropLayer[] {
  const scene = SCENES[look.place];
  const colouring = new Colouring(look, scene);
  const sky = paintSky(scene, look, createRandom(seed, `backdrop/${look.place}/sky`));
  const sunIsLow = GRADES[look.palette].orb?.endsWith('sun');

  const layers = inked(look, seed)
    .filter(({ layer }) => !(layer.hidesSun && sunIsLow))
    .map(({ layer, canvas, sink, first, end }) => ({
      image: colouring.far(canvas, first, end, { ...layer, gloom: layer.parallax > NEAR ? GLOOM : undefined }),
      parallax: layer.parallax,
      y: first,
      sink,
      drift: layer.drift ?? 0,
    }));
  return [{ image: colouring.far(sky, 0, VIEW_HEIGHT, { haze: 0 }), parallax: 0, y: 0, sink: 0, drift: 0 }, ...layers];
}
