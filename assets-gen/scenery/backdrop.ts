import { type Look, VIEW_HEIGHT } from '../look.ts';
import { GRADES } from '../palette/grades.ts';
import { createRandom } from '../random.ts';
import { snowOver } from './paint/brushes.ts';
import { Canvas } from './paint/canvas.ts';
import { Colouring } from './paint/colouring.ts';
import { SCENES } from './places/index.ts';
import { paintSky } from './sky.ts';
import type { BackdropLayer } from './types.ts';

/** The furthest that the camera rises in the tallest level. Layers are painted that far above the view. */
const CAMERA_RISE = 210;

/** These rows show only through pits, which would look like more floor if they were as bright as the rest. */
const GLOOM = [206, 250] as const;

/** The sky, then each layer from back to front. */
export function paintBackdrop(look: Look, seed: number): BackdropLayer[] {
  const scene = SCENES[look.place];
  const random = createRandom(seed, `backdrop/${look.place}`);
  const colouring = new Colouring(look, scene);
  const sky = colouring.far(paintSky(scene, look, random.fork('sky')), 0, VIEW_HEIGHT, { haze: 0 });

  const sunIsLow = GRADES[look.palette].orb?.endsWith('sun');
  const layers = scene.layers.flatMap((layer, index): BackdropLayer[] => {
    if (layer.hidesSun && sunIsLow) return [];
    const { parallax, drift = 0 } = layer;
    const sink = layer.ceiling ? 0 : parallax * 0.8;
    const canvas = new Canvas(parallax < 0.3 ? 640 : 768, 0 - Math.ceil(sink * CAMERA_RISE), VIEW_HEIGHT, look.season);
    layer.paint(canvas, random.fork(`layer-${index}`));
    if (look.season === 'winter' && !layer.sheltered) snowOver(canvas);
    const { first, end } = canvas.paintedRows();
    return [{ image: colouring.far(canvas, first, end, { ...layer, gloom: GLOOM }), parallax, y: first, sink, drift }];
  });
  return [{ image: sky, parallax: 0, y: 0, sink: 0, drift: 0 }, ...layers];
}
