import type { Colour, Image } from '../image.ts';
import type { Look } from '../look.ts';
import { applyGrade, GRADES, isDark } from './grades.ts';
import { settle } from './limited.ts';
import { type Lab, mix, toLab } from './oklab.ts';

const ALPHA = 0xff000000;
const OUTLINE_LIGHTNESS = 0.42;

const DEEPEST_OUTLINE = 0.25;
const RIM: Lab = { l: 0.92, a: -0.005, b: -0.015 };

function isEdge({ width, height, pixels }: Image, index: number): boolean {
  const x = index % width;
  if (x === 0 || x === width - 1 || index < width || index >= width * (height - 1)) return true;
  return !pixels[index - 1] || !pixels[index + 1] || !pixels[index - width] || !pixels[index + width];
}

function deepen({ l, a, b }: Lab): Lab {
  const share = Math.min(1, DEEPEST_OUTLINE / l);
  return { l: l * share, a: a * share, b: b * share };
}

/** Grades an actor, pickup or fixture gently. Its outline is deepened, or in a dark look turned into a light rim. */
export function gradeSprite(image: Image, look: Look, { outlined = true } = {}): Image {
  const grade = GRADES[look.palette];
  const gently = (lab: Lab): Colour => {
    const graded = applyGrade(lab, grade);
    const { a, b } = mix(lab, graded, grade.total ? 1 : 0.22);

    return settle({ l: lab.l + (graded.l - lab.l) * 0.1, a, b }, look.palette) & ~ALPHA;
  };

  const dark = isDark(look);
  const known = new Map<Colour, { body: Colour; edge: Colour }>();
  const pixels = new Uint32Array(image.pixels.length);
  for (let index = 0; index < pixels.length; index++) {
    const colour = image.pixels[index] ?? 0;
    if (colour >>> 24 === 0) continue;
    let entry = known.get(colour & ~ALPHA);
    if (!entry) {
      const lab = toLab(colour);
      const body = gently(lab);
      entry = { body, edge: outlined && lab.l < OUTLINE_LIGHTNESS ? gently(dark ? RIM : deepen(lab)) : body };
      known.set(colour & ~ALPHA, entry);
    }
    pixels[index] = (isEdge(image, index) ? entry.edge : entry.body) | (colour & ALPHA);
  }
  return { width: image.width, height: image.height, pixels };
}
