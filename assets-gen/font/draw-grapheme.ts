import { emojiShape, fallbackLetter } from './baked-fonts.ts';
import { ownShape } from './own-font.ts';
import { blank, overlay, type Shape, sideBySide } from './shape.ts';

const SPACE_WIDTH = 4;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Control}]/gu;
const EMOJI_STYLE = '\ufe0f';
const TEXT_STYLE = '\ufe0e';
const FLAG = /^\p{Regional_Indicator}+$/u;
const FLAG_LETTER_OFFSET = 0x1f1e6 - 0x41;
/** The emoji set has no groups of people, so these are drawn as their members too. */
const GROUPS = new Map([
  ['👭', '👩👩'],
  ['👫', '👩👨'],
  ['👬', '👨👨'],
  ['💏', '🧑💋🧑'],
  ['💑', '🧑❤🧑'],
  ['👪', '👨👩👦'],
]);

/** Undefined when no font has the grapheme. */
export function drawGrapheme(grapheme: string): Shape | undefined {
  if (/^[\t\p{Space_Separator}]$/u.test(grapheme)) return blank(SPACE_WIDTH);
  const visible = grapheme.replace(INVISIBLE, '').normalize('NFC');
  if (visible === '') return blank(0);
  // The emoji set has no national flags, so a flag reads as its country's code.
  if (FLAG.test(visible)) return spell(Array.from(visible, flagLetter));
  return (
    (grapheme.includes(EMOJI_STYLE) ? drawEmoji(grapheme) : undefined) ??
    ownShape(visible) ??
    (grapheme.includes(TEXT_STYLE) ? undefined : drawEmoji(grapheme)) ??
    drawFallback(visible) ??
    // Styled alphabets pasted from the web, such as 𝐁𝐨𝐥𝐝, stand for plain letters.
    spell([...visible.normalize('NFKC')]) ??
    drawEmoji(visible)
  );
}

function flagLetter(indicator: string): string {
  return String.fromCodePoint((indicator.codePointAt(0) ?? 0) - FLAG_LETTER_OFFSET);
}

function spell(characters: string[]): Shape | undefined {
  return join(characters.map((character) => ownShape(character) ?? fallbackLetter(character)));
}

function join(shapes: (Shape | undefined)[]): Shape | undefined {
  return shapes.every((shape) => shape !== undefined) ? shapes.reduce(sideBySide) : undefined;
}

/** A sequence with no picture of its own, such as a family, is drawn as its members. */
function drawEmoji(grapheme: string): Shape | undefined {
  if (!/\p{Emoji}/u.test(grapheme)) return undefined;
  const sequence = grapheme.replace(/\p{Variation_Selector}/gu, '');
  const group = GROUPS.get([...sequence][0] ?? '');
  const members = group ? [...group] : sequence.split('\u200d').filter(Boolean);
  return emojiShape(sequence) ?? join(members.map((member) => emojiShape(member) ?? emojiShape([...member][0] ?? '')));
}

/** Sets the code points one after another, so that combining marks land on the letter before them. */
function drawFallback(cluster: string): Shape | undefined {
  let shape: Shape | undefined;
  for (const character of cluster) {
    const letter = fallbackLetter(character);
    if (!letter) return undefined;
    shape = shape ? overlay(shape, letter, shape.advance + letter.left) : letter;
  }
  return shape;
}
