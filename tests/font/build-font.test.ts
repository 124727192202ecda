import { beforeAll, describe, expect, it } from 'vitest';
import { bakeFonts } from '../../assets-gen/font/bake.ts';
import { buildFont } from '../../assets-gen/font/build-font.ts';
import { CYRILLIC } from '../../assets-gen/font/glyphs/cyrillic.ts';
import { GREEK } from '../../assets-gen/font/glyphs/greek.ts';
import { LATIN } from '../../assets-gen/font/glyphs/latin.ts';
import { MARKS_ABOVE, MARKS_BELOW, MARKS_BESIDE } from '../../assets-gen/font/glyphs/marks.ts';
import { SIGNS } from '../../assets-gen/font/glyphs/signs.ts';
import { ownShape } from '../../assets-gen/font/own-font.ts';
import type { PixelFont } from '../../assets-gen/font/types.ts';

const ASCII = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
const VIETNAMESE = [...'aăâeêioôơuưy']
  .flatMap((vowel) => ['', '\u0300', '\u0301', '\u0309', '\u0303', '\u0323'].map((tone) => vowel + tone))
  .concat('d', 'đ')
  .flatMap((letter) => [letter, letter.toUpperCase()])
  .map((letter) => letter.normalize('NFC'));

const graphemes = (text: string) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

function picture({ glyphs, atlas }: PixelFont, grapheme: string) {
  const { x, y, width, height, top, advance, coloured } = glyphs[grapheme];
  const rows = Array.from({ length: height }, (_, row) => {
    const start = (y + row) * atlas.width + x;
    return [...atlas.pixels.subarray(start, start + width)];
  });
  return { rows, top, advance, coloured, bottom: top + height };
}

const draw = (grapheme: string) => picture(buildFont([grapheme]), grapheme);

beforeAll(bakeFonts, 180_000);

describe('the own font', () => {
  it('has sheets with one even column for each character', () => {
    for (const sheet of [LATIN, SIGNS, CYRILLIC, GREEK, MARKS_ABOVE, MARKS_BELOW, MARKS_BESIDE].flat()) {
      const rows = sheet.art.trim().split(/\n\s*/);
      expect(rows[0].split(' ')).toHaveLength([...sheet.characters].length);
      expect(new Set(rows.map((row) => row.replaceAll('#', '.'))).size).toBe(1);
    }
  });

  it.each([
    ['ASCII', ASCII],
    ['Vietnamese', VIETNAMESE],
    ['Russian', [...'абвгдеёжзийклмнопрстуфхцчшщъыьэюяАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ']],
    ['Greek', [...'αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ']],
    ['European accents', [...'äöüßçñåøæœłčšžřďťľěůőűąęńśźżșțğşıİîïþð']],
    ['signs', [...'‘’“”–—…×←↑→↓★♥']],
  ])('draws every character of %s, each differently', (_, characters) => {
    expect(characters.filter((character) => !ownShape(character))).toEqual([]);
    const font = buildFont(characters);
    expect(new Set(characters.map((character) => JSON.stringify(picture(font, character)))).size).toBe(
      characters.length,
    );
  });

  it('stands letters on one baseline and hangs descenders below it', () => {
    expect(new Set([...'HxếỮЖ7.'].map((letter) => draw(letter).bottom))).toEqual(new Set([12]));
    expect(new Set([...'gjpqy'].map((letter) => draw(letter).bottom))).toEqual(new Set([14]));
  });

  it('fits the marks of small Vietnamese letters under the top of the line', () => {
    const font = buildFont(VIETNAMESE);
    for (const letter of VIETNAMESE) expect(font.glyphs[letter.toLowerCase()].top).toBeGreaterThanOrEqual(0);
  });

  it('gives digits one width', () => {
    expect(new Set([...'0123456789'].map((digit) => draw(digit).advance)).size).toBe(1);
  });
});

describe('buildFont', () => {
  it('holds printable ASCII, and otherwise only what the texts use', () => {
    expect(Object.keys(buildFont(['é猫']).glyphs).sort()).toEqual([' ', ...ASCII, 'é', '猫'].sort());
  });

  it.each([
    'Mèo “Ú” 猫 ❤️',
    'Приключения кота',
    '고양이의 모험',
    'ねこの冒険、カタカナ。龘',
    'แมวน้อยผู้กล้าหาญ',
    'बिल्ली קטן قطة კატა',
    '👩‍🚀👍🏽👨‍👩‍👧🇻🇳1️⃣🏴󠁧󠁢󠁳󠁣󠁴󠁿',
    '👉👉🏾👫💑🏽',
    '𝐁𝐨𝐥𝐝',
  ])('misses no glyph of %s', (text) => {
    const font = buildFont([text]);
    const box = draw('\ufffd');
    for (const grapheme of graphemes(text.replaceAll(' ', ''))) {
      expect(picture(font, grapheme), grapheme).not.toEqual(box);
      expect(picture(font, grapheme).rows.flat().some(Boolean), grapheme).toBe(true);
      expect(font.glyphs[grapheme].advance, grapheme).toBeGreaterThan(0);
    }
  });

  it('draws decomposed text like composed text, under the key it was written with', () => {
    for (const letter of [...VIETNAMESE, '한', 'が', 'й']) expect(draw(letter.normalize('NFD'))).toEqual(draw(letter));
  });

  it('reads the fallback outlines back as the right pixels', () => {
    const inked = draw('口').rows.map((row) => row.filter(Boolean).length);
    // A box: two long bars, and two uprights everywhere else.
    expect(inked.filter((count) => count > 6)).toHaveLength(2);
    expect(inked.filter((count) => count === 2)).toHaveLength(inked.length - 2);
  });

  it('stacks Thai marks on their letter without widening it', () => {
    expect(draw('ที่').advance).toBe(draw('ท').advance);
    expect(draw('ที่').top).toBeLessThan(draw('ที').top);
  });

  it('keeps emoji in colour and everything else white', () => {
    for (const emoji of ['❤️', '❤', '♥️', '🐱', '👩‍🚀', '1️⃣']) expect(draw(emoji).coloured, emoji).toBe(true);
    for (const letter of ['♥', '1', '©', '猫', '❤\ufe0e']) {
      expect(draw(letter).coloured, letter).toBe(false);
      expect(new Set(draw(letter).rows.flat())).toEqual(new Set([0, 0xffffffff]));
    }
    expect(draw('👍🏿')).not.toEqual(draw('👍🏻'));
  });

  it('leaves odd spaces blank and invisible characters without width', () => {
    for (const space of ['\u00a0', '\u3000', '\t']) expect(draw(space)).toEqual(draw(' '));
    for (const hidden of ['\n', '\r\n', '\u200b', '\ufeff', '\ufe0f']) expect(draw(hidden).advance).toBe(0);
  });

  it('draws a box for a character that no font has', () => {
    for (const unknown of ['𓀀', '\ud800']) expect(draw(unknown)).toEqual(draw('\ufffd'));
  });

  it('keeps glyphs inside the atlas and apart, however wide or tall', () => {
    const { glyphs, atlas } = buildFont([VIETNAMESE.join(''), `${'👨\u200d'.repeat(30)}👧`, `a${'\u0301'.repeat(40)}`]);
    const all = Object.values(glyphs);
    for (const glyph of all) {
      expect(glyph.x + glyph.width).toBeLessThan(atlas.width);
      expect(glyph.y + glyph.height).toBeLessThan(atlas.height);
      const touching = all.filter(
        ({ x, y, width, height }) =>
          x <= glyph.x + glyph.width && glyph.x <= x + width && y <= glyph.y + glyph.height && glyph.y <= y + height,
      );
      expect(touching).toEqual([glyph]);
    }
  });
});
