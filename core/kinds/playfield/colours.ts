import { type Colour, hex } from '../../../assets-gen/image.ts';
import { toLab } from '../../../assets-gen/palette/oklab.ts';

/** Which of these `#rrggbb` is most like a colour. Hue counts for `hueWeight` times as much as lightness. */
export function nearestOf(choices: readonly string[], colour: Colour, hueWeight: number): number {
  const from = toLab(colour);
  const distances = choices.map((choice) => {
    const { l, a, b } = toLab(hex(choice));
    return Math.hypot(from.l - l, (from.a - a) * hueWeight, (from.b - b) * hueWeight);
  });
  return distances.indexOf(Math.min(...distances));
}
