import { CYRILLIC } from './glyphs/cyrillic.ts';
import { GREEK } from './glyphs/greek.ts';
import { LATIN } from './glyphs/latin.ts';
import { MARKS_ABOVE, MARKS_BELOW, MARKS_BESIDE } from './glyphs/marks.ts';
import { readSheets } from './glyphs/sheet.ts';
import { SIGNS } from './glyphs/signs.ts';
import { bottomOf, overlay, type Shape } from './shape.ts';

/** Pairs of a character and the drawn one that it looks like. */
const TWINS = `
  АA ВB ЕE КK МM НH ОO РP СC ТT ХX ІI ЈJ ЅS аa еe оo рp сc уy хx іi јj ѕs
  ΑA ΒB ΓГ ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΠП ΡP ΤT ΥY ΦФ ΧX κк νv οo µμ ÐĐ ‐- ‑- −– ‚, ʻ‘ ʼ’`;

const letters = readSheets([...LATIN, ...SIGNS, ...CYRILLIC, ...GREEK]);
const twins = new Map(TWINS.match(/\S\S/gu)?.map((pair) => [pair.charAt(0), pair.charAt(1)]));
const dotless = new Map([
  ['i', 'ı'],
  ['j', 'ȷ'],
]);
const above = readSheets(MARKS_ABOVE);
const below = readSheets(MARKS_BELOW);
const beside = readSheets(MARKS_BESIDE);

/** A letter of Playseed's own font, drawn whole or composed from a base and its marks. */
export function ownShape(character: string): Shape | undefined {
  const whole = letters.get(twins.get(character) ?? character);
  if (whole) return whole;

  const [first = '', ...marks] = character.normalize('NFD');
  const name = twins.get(first) ?? first;
  const upper = marks.filter((mark) => above.has(mark));
  const base = letters.get((upper.length > 0 && dotless.get(name)) || name);
  if (!base || !marks.every((mark) => above.has(mark) || below.has(mark) || beside.has(mark))) return undefined;

  const pair = above.get(upper.join(''));
  let shape = base;
  // A mark wider than its letter, as on î, pushes the letter to the right.
  let baseLeft = 0;
  const addCentred = (mark: Shape, top: number): void => {
    const left = baseLeft + Math.ceil((base.image.width - mark.image.width) / 2);
    shape = overlay(shape, mark, left, top);
    baseLeft += Math.max(0, -left);
  };
  for (const mark of pair ? [pair] : find(above, upper)) addCentred(mark, shape.top - 1 - mark.image.height);
  for (const mark of find(below, marks)) addCentred(mark, bottomOf(base) + mark.top);
  for (const mark of find(beside, marks)) {
    shape = overlay(shape, mark, baseLeft + base.image.width - 1, base.top + mark.top);
  }
  return shape;
}

function find(shapes: Map<string, Shape>, names: string[]): Shape[] {
  return names.flatMap((name) => shapes.get(name) ?? []);
}
