import { createImage } from '../../image.ts';
import type { Palette } from '../../look.ts';
import { applyGrade, GRADES } from '../../palette/grades.ts';
import { settle } from '../../palette/limited.ts';
import { sample } from '../../palette/oklab.ts';
import { band } from '../../scenery/paint/noise.ts';
import type { Strip } from '../types.ts';

const [WIDTH, HEIGHT] = [72, 56];
const OPACITIES = [0, 26, 52, 84];

/** A pool of lamplight, and the only picture that is translucent. */
export function paintGlow(palette: Palette): Strip {
  const warm = sample('#ffcc70', 0);
  const grade = GRADES[palette];
  const colour = settle(grade.total ? applyGrade(warm, grade) : warm, palette) & 0xffffff;
  const sheet = createImage(WIDTH, HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const near = 1 - Math.hypot(((x + 0.5) * 2) / WIDTH - 1, ((y + 0.5) * 2) / HEIGHT - 1);
      const opacity = OPACITIES[Math.min(3, band(near * 4 + 0.15, x, y, 0.6))];
      if (opacity) sheet.pixels[y * WIDTH + x] = colour | (opacity << 24);
    }
  }
  return { sheet, frameWidth: WIDTH, frameHeight: HEIGHT, anchor: { x: WIDTH / 2, y: HEIGHT / 2 } };
}
