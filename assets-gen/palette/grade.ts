import { type Colour, createImage, type Image } from '../image.ts';
import type { Look } from '../look.ts';
import { applyGrade, GRADES, isDark } from './grades.ts';
import { settle } from './limited.ts';
import { type Lab, mix, toLab } from './oklab.ts';

const OUTLINE_LIGHTNESS = 0.42;
/** A body this light stands out from a dark backdrop without help. */
const LIGHT_BODY = 0.78;
const RIM: Lab = { l: 0.86, a: -0.005, b: -0.015 };

function isEdge({ width, height, pixels }: Image, index: number): boolean {
  const x = index % width;
  if (x === 0 || x === width - 1 || index < width || index >= width * (height - 1)) return true;
  return !pixels[index - 1] || !pixels[index + 1] || !pixels[index - width] || !pixels[index + width];
}

/** Grades an actor, pickup or fixture gently. In a dark look, a dark one has its outline turned into a light rim. */
export function gradeSprite(image: Image, look: Look): Image {
  const grade = GRADES[look.palette];
  const gently = (lab: Lab): Colour => {
    const graded = applyGrade(lab, grade);
    const { a, b } = mix(lab, graded, grade.total ? 1 : 0.22);

    return settle({ l: lab.l + (graded.l - lab.l) * 0.1, a, b }, look.palette) & 0xffffff;
  };

  const known = new Map<Colour, { lightness: number; graded: Colour }>();
  const result = createImage(image.width, image.height);
  const outline: number[] = [];
  let bodyLightness = 0;
  let bodySize = 0;
  image.pixels.forEach((colour, index) => {
    if (colour >>> 24 === 0) return;
    let entry = known.get(colour);
    if (!entry) {
      const lab = toLab(colour);
      entry = { lightness: lab.l, graded: gently(lab) | (colour & 0xff000000) };
      known.set(colour, entry);
    }
    result.pixels[index] = entry.graded;
    if (entry.lightness < OUTLINE_LIGHTNESS && isEdge(image, index)) {
      outline.push(index);
    } else {
      bodyLightness += entry.lightness;
      bodySize++;
    }
  });

  if (isDark(look) && bodyLightness <= LIGHT_BODY * bodySize) {
    const rim = gently(RIM);
    for (const index of outline) result.pixels[index] = rim | ((image.pixels[index] ?? 0) & 0xff000000);
  }
  return result;
}
