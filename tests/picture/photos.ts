/** Made-up photographs of children's drawings: wobbly strokes with wax grain, on paper, on a table, in uneven light. */
import sharp from 'sharp';
import { createRandom } from '../../assets-gen/random.ts';

const [WIDTH, HEIGHT] = [800, 600];

const line = (d, colour = '#2b2b33', width = 4) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0`;
const dot = (x, y, r, colour = '#2b2b33') => `<circle cx="${x}" cy="${y}" r="${r}" fill="${colour}"/>`;

let clips = 0;
/** Scribbled to and fro, with paper showing between the strokes. */
function scribble(shape, colour) {
  const id = `clip${clips++}`;
  const strokes = Array.from({ length: 70 }, (_, index) => `M${index * 11 - 260} 420l${250 + (index % 3) * 7} -440`);
  return `<clipPath id="${id}"><path d="${shape}"/></clipPath><g clip-path="url(#${id})">${line(strokes.join(''), colour, 7.5)}</g>`;
}
const coloured = (shape, colour, outline, width) => scribble(shape, colour) + line(shape, outline, width);

const PENCIL = '#85858c';

/** Each is drawn in a box of 400 by 400. */
const DRAWINGS = {
  monster: [
    coloured('M90 300C50 150 120 70 200 75C300 70 340 170 310 300Z', '#5fae5a'),
    coloured('M125 100L105 25L165 78Z', '#e39a45'),
    coloured('M240 78L300 25L282 108Z', '#e39a45'),
    dot(165, 160, 30, '#fff') + line(ring(165, 160, 30)) + dot(173, 163, 11),
    dot(245, 160, 30, '#fff') + line(ring(245, 160, 30)) + dot(253, 163, 11),
    `<path d="M145 225Q205 295 270 222Z" fill="#cf4a50"/>${line('M145 225Q205 295 270 222Z')}`,
    coloured('M130 300V375H185V300', '#8a62b5') + coloured('M220 300V375H280V300', '#8a62b5'),
    line('M82 215L25 170M25 170l-15 8M25 170l-2-20M318 215L378 175M378 175l16 6M378 175l2-20'),
  ].join(''),
  girl: [
    line(ring(200, 95, 62), '#3a3340', 3),
    coloured('M135 100C120 5 280 5 266 100C250 50 160 45 135 100Z', '#8a5a36', '#8a5a36'),
    dot(180, 92, 6) + dot(224, 92, 6) + line('M175 120Q202 142 228 118', '#cf4a50', 5),
    coloured('M200 158L120 300H282Z', '#dd6a9a', '#c2447c'),
    line('M178 195L100 215M222 195L300 170M175 300V385h-24M228 300V385h26', '#3a3340', 3),
  ].join(''),
  /** Pencil alone, and its outline does not meet. */
  cat: [
    line('M235 190C150 160 70 180 70 240C70 290 200 300 268 262M280 250L290 215', PENCIL, 2.2),
    line(
      'M240 195C215 160 225 120 238 105L235 50L280 85H315L360 50L358 110C385 170 350 220 292 216C270 216 255 208 248 202',
      PENCIL,
      2.2,
    ),
    dot(275, 135, 7, PENCIL) + dot(328, 135, 7, PENCIL) + line('M280 175Q302 195 325 173', PENCIL, 2.2),
    line('M72 225C20 200 25 140 50 110M105 280V350M140 287V350M215 282V350M250 272V350', PENCIL, 2.2),
  ].join(''),
  fish: [
    coloured('M90 200C150 90 320 100 380 200C320 300 150 310 90 200Z', '#ecd35a', '#3f6fc0', 6),
    coloured('M90 200L20 125V275Z', '#e0783f', '#3f6fc0', 6),
    line('M190 130Q215 200 190 272M245 125Q270 200 245 275', '#d0504a', 12) + dot(320, 180, 11),
  ].join(''),
};

const RULINGS = {
  plain: '',
  lined:
    line(Array.from({ length: 22 }, (_, row) => `M90 ${62 + row * 23}H710`).join(''), '#a9c0e0', 1.4) +
    line('M160 40V560', '#e6a0a8', 1.5),
  squared: line(
    Array.from({ length: 38 }, (_, at) => `M${98 + at * 16} 40V560${at < 32 ? `M90 ${48 + at * 16}H710` : ''}`).join(
      '',
    ),
    '#c4c2e2',
    1,
  ),
};

const placed = (drawing, x, y, scale) => `<g transform="translate(${x} ${y}) scale(${scale})">${DRAWINGS[drawing]}</g>`;

async function raster(body, background) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}"><rect width="100%" height="100%" fill="${background}"/>${body}</svg>`;
  return sharp(Buffer.from(svg)).removeAlpha().raw().toBuffer();
}

/** A JPEG. With two `drawings` they stand side by side. `zoom` above 1.4 leaves the table out of the picture. */
export async function photograph(
  drawings,
  { ruling = 'plain', table = '#8a5c38', tilt = 4, zoom = 1, shadow = 0.25 } = {},
) {
  const random = createRandom(7, drawings.join());
  const posed = (body) =>
    `<g transform="translate(400 300) rotate(${tilt}) scale(${zoom}) translate(-400 -300)">${body}</g>`;
  const figures = drawings.map((drawing, index) =>
    drawings.length > 1 ? placed(drawing, 125 + index * 290, 160, 0.68 - index * 0.06) : placed(drawing, 225, 120, 0.9),
  );
  const specks = [dot(180, 120, 1.6), dot(640, 470, 2), dot(600, 110, 1.4, '#a06a4a'), dot(250, 505, 1.5)];
  const name = drawings.length > 0 ? line('M590 525v-22l9 14 9-14v22m10 0v-14m10 14l8-18 8 18', '#55555c', 2) : '';
  const grain = line(
    Array.from({ length: 30 }, (_, row) => `M0 ${row * 21}q400 ${(row % 5) * 9 - 18} 800 4`).join(''),
    '#00000022',
    5,
  );
  const sheet = `<rect x="92" y="43" width="620" height="520" fill="#0003"/><rect x="90" y="40" width="620" height="520" fill="#f1efe9"/>`;
  const scene = await raster(grain + posed(sheet + RULINGS[ruling]), table);
  const wax = await raster(posed([...figures, ...specks, name].join('')), '#fff');
  const photo = Buffer.alloc(scene.length);
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)];
    const wobbled =
      (y + Math.round(2.2 * Math.sin(x / 17) + Math.sin(x / 7))) * WIDTH + x + Math.round(2.2 * Math.sin(y / 19));
    const pressure = Math.min(1, 0.45 + random.next() * 0.8);
    const shaded = 1 - shadow / (1 + Math.exp((x * 0.6 + y - 560) / -14));
    const light = (0.9 - 0.2 * (x / WIDTH) - 0.25 * Math.hypot(x / WIDTH - 0.4, y / HEIGHT - 0.4) ** 2) * shaded;
    const noise = (random.next() - 0.5) * 9;
    for (const [index, warmth] of [1, 0.96, 0.88].entries()) {
      const taken = (1 - (wax[wobbled * 3 + index] ?? 255) / 255) * pressure;
      photo[at * 3 + index] = Math.max(0, Math.min(255, scene[at * 3 + index] * (1 - taken) * light * warmth + noise));
    }
  }
  return sharp(photo, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } })
    .blur(0.5)
    .jpeg({ quality: 82 })
    .toBuffer();
}

/** As the page hands a file to the core. */
export async function decoded(file) {
  const { data, info } = await sharp(file).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, pixels: new Uint32Array(new Uint8Array(data).buffer) };
}

/** A pixel-art knight on a sheet: a row that stands and a row that walks, in cells of 16 pixels. */
export async function spriteSheet({ zoom = 1, background = undefined, columns = 4, rows = 2 } = {}) {
  const frame = (column, row) => {
    const [bob, step] = [row === 0 ? column % 2 : 0, row === 0 ? 0 : [2, 0, -1, 1][column % 4]];
    const box = (x, y, width, height, fill) =>
      `<rect x="${column * 16 + x}" y="${row * 16 + y}" width="${width}" height="${height}" fill="${fill}"/>`;
    return [
      box(5 - step, 12, 2, 3, '#40406a') + box(9 + step, 12, 2, 3, '#40406a') + box(4, 8, 8, 5, '#3b7be8'),
      box(4, 3 + bob, 8, 6, '#c8cede') + box(7, 5 + bob, 5, 2, '#ffffff') + box(9, 5 + bob, 1, 2, '#202030'),
      box(5, 1 + bob, 4, 2, '#ee3b3f'),
    ].join('');
  };
  const frames = Array.from({ length: columns * rows }, (_, at) => frame(at % columns, Math.floor(at / columns)));
  const behind = background ? `<rect width="100%" height="100%" fill="${background}"/>` : '';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${columns * 16}" height="${rows * 16}">${behind}${frames.join('')}</svg>`;
  const sheet = await sharp(Buffer.from(svg)).png().toBuffer();
  return sharp(sheet)
    .resize({ width: Math.round(columns * 16 * zoom), kernel: 'nearest' })
    .png()
    .toBuffer();
}

/** As a program draws it: no paper, no grain, and see-through unless it has a `background`. */
export function clipArt(body, background = 'none') {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"><rect width="100%" height="100%" fill="${background}"/>${body}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}

/** Grey, with white eyes and a red belly. */
export const ROBOT = `<g stroke="#222" stroke-width="7"><path d="M150 290v80h40v-80M210 290v80h40v-80" fill="#667"/>
  <rect x="120" y="170" width="160" height="130" rx="20" fill="#aab"/><rect x="135" y="50" width="130" height="115" rx="30" fill="#aab"/>
  <circle cx="178" cy="105" r="22" fill="#fff"/><circle cx="228" cy="105" r="22" fill="#fff"/><circle cx="200" cy="235" r="32" fill="#e33"/></g>`;
