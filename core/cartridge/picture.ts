import { letter } from '../../assets-gen/font/lettering.ts';
import {
  blit,
  type Colour,
  createImage,
  enlarged,
  fill,
  hex,
  type Image,
  type Region,
} from '../../assets-gen/image.ts';
import { drawIcon } from '../../assets-gen/sprites/draw.ts';
import { coverImage } from '../export/cover.ts';
import { CARTRIDGE_PICTURE } from '../schema/export.ts';
import type { Game } from '../schema/game.ts';

const INK = hex('#3a2233');
const PAPER = hex('#fffaf0');
/** The face, shade and shine of the shelf's five plastics. */
const SHELLS = [
  ['#ff7854', '#dd5238', '#ffa180'],
  ['#ffc53d', '#e89a1c', '#ffe08a'],
  ['#8fd65a', '#55a843', '#c0ee90'],
  ['#8fd8f5', '#58aede', '#ccf0ff'],
  ['#ffa3c8', '#e070a4', '#ffd0e4'],
] as const;
const WHOLE: Region = { x: 0, y: 0, ...CARTRIDGE_PICTURE };
const COVER: Region = { x: 18, y: 34, width: 284, height: 214 };
const STRIP_HEIGHT = 42;
const PORTRAIT = 32;
const HOW_TO_PLAY = {
  en: 'Drop me on Playseed to play! Send me as a file, not as a photo.',
  vi: 'Thả vào Playseed để chơi! Hãy gửi dạng tệp, đừng gửi dạng ảnh.',
};

/** A plastic cartridge with the game's cover on its label. */
export function paintCartridge(game: Game): Image {
  const image = createImage(WHOLE.width, WHOLE.height);
  paintShell(image, SHELLS[game.seed % SHELLS.length] ?? SHELLS[0]);
  const label = { ...COVER, height: COVER.height + STRIP_HEIGHT };
  fillRounded(image, inset(label, -2), 3, INK);
  fill(image, label, PAPER);
  blit(image, coverImage(game, COVER), COVER.x, COVER.y);
  const strip = COVER.y + COVER.height;
  fill(image, { ...COVER, y: strip, height: 2 }, INK);
  const hero = game.cast.find(({ role }) => role === 'hero');
  if (hero) blit(image, drawIcon(hero.art, PORTRAIT), COVER.x + 6, strip + 6);
  const room = COVER.width - PORTRAIT - 10;
  for (const [row, line] of HOW_TO_PLAY[game.language].split(/(?<=!) /).entries()) {
    const words = letter(line, { colour: INK, widest: room });
    blit(image, words, COVER.x + COVER.width - room, strip + 4 + row * 15);
  }
  return enlarged(image, 2);
}

function paintShell(image: Image, plastic: (typeof SHELLS)[number]): void {
  const [face, shade, shine] = [hex(plastic[0]), hex(plastic[1]), hex(plastic[2])];
  const contacts = { x: 40, y: WHOLE.height - 20, width: WHOLE.width - 80, height: 20 };
  fillRounded(image, contacts, 3, INK);
  for (let x = contacts.x + 7; x < contacts.x + contacts.width - 8; x += 10) {
    fill(image, { x, y: WHOLE.height - 12, width: 6, height: 9 }, hex('#ffd24a'));
  }
  const body = { ...WHOLE, height: WHOLE.height - 14 };
  const inside = inset(body, 2);
  fillRounded(image, body, 14, INK);
  fillRounded(image, inside, 12, shade);
  fillRounded(image, { ...inside, height: inside.height - 6 }, 12, shine);
  fillRounded(image, { ...inside, y: inside.y + 3, height: inside.height - 9 }, 12, face);
  for (let x = COVER.x; x < COVER.x + 70; x += 9) fill(image, { x, y: 13, width: 4, height: 12 }, shade);
  const brand = letter('playseed', { colour: PAPER, rim: INK, widest: COVER.width });
  blit(image, brand, COVER.x + COVER.width - brand.width, 8);
  for (let row = 0; row < 8; row++) {
    fill(image, { x: WHOLE.width / 2 - 16 + row * 2, y: 299 + row, width: 32 - row * 4, height: 1 }, shade);
  }
}

function inset({ x, y, width, height }: Region, by: number): Region {
  return { x: x + by, y: y + by, width: width - by * 2, height: height - by * 2 };
}

function fillRounded(image: Image, { x, y, width, height }: Region, radius: number, colour: Colour): void {
  for (let row = 0; row < height; row++) {
    const rise = Math.max(0, radius - 0.5 - Math.min(row, height - 1 - row));
    const cut = Math.round(radius - Math.sqrt(radius ** 2 - rise ** 2));
    fill(image, { x: x + cut, y: y + row, width: width - cut * 2, height: 1 }, colour);
  }
}
