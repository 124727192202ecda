/** One pixel as 0xAABBGGRR, which is RGBA in memory. 0 is transparent. */
export type Colour = number;

export interface Image {
  width: number;
  height: number;
  pixels: Uint32Array;
}

export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function createImage(width: number, height: number): Image {
  return { width, height, pixels: new Uint32Array(width * height) };
}

export function rgba(red: number, green: number, blue: number, alpha = 255): Colour {
  return ((alpha << 24) | (blue << 16) | (green << 8) | red) >>> 0;
}

export function channels(colour: Colour): [red: number, green: number, blue: number, alpha: number] {
  return [colour & 255, (colour >>> 8) & 255, (colour >>> 16) & 255, colour >>> 24];
}

/** Reads `#rrggbb`. */
export function hex(text: string): Colour {
  const value = Number.parseInt(text.slice(1), 16);
  return rgba(value >> 16, (value >> 8) & 255, value & 255);
}

/** Writes `#rrggbb`. */
export function hexOf(colour: Colour): `#${string}` {
  const [red, green, blue] = channels(colour);
  return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`;
}

/** Copies the opaque pixels of `source`, clipped to the target. */
export function blit(target: Image, source: Image, left: number, top: number, region?: Region): void {
  const { x, y, width, height } = region ?? { x: 0, y: 0, width: source.width, height: source.height };
  const columnEnd = Math.min(width, target.width - left);
  const rowEnd = Math.min(height, target.height - top);
  for (let row = Math.max(0, -top); row < rowEnd; row++) {
    const from = (y + row) * source.width + x;
    const to = (top + row) * target.width + left;
    for (let column = Math.max(0, -left); column < columnEnd; column++) {
      const colour = source.pixels[from + column];
      if (colour) target.pixels[to + column] = colour;
    }
  }
}

export function enlarged({ width, height, pixels }: Image, zoom: number): Image {
  const large = createImage(width * zoom, height * zoom);
  for (let y = 0; y < large.height; y++) {
    const row = Math.floor(y / zoom) * width;
    for (let x = 0; x < large.width; x++) large.pixels[y * large.width + x] = pixels[row + Math.floor(x / zoom)] ?? 0;
  }
  return large;
}

/** The region must lie inside the image. */
export function fill(image: Image, { x, y, width, height }: Region, colour: Colour): void {
  for (let row = y; row < y + height; row++)
    image.pixels.fill(colour, row * image.width + x, row * image.width + x + width);
}
