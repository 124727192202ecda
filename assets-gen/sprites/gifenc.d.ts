// The package has no types, and its main file hides its names from Node's ES module loader.
declare module 'gifenc/dist/gifenc.esm.js' {
  type Palette = number[][];
  export function quantize(rgba: Uint8Array, maxColours: number): Palette;
  export function nearestColorIndex(palette: Palette, colour: number[]): number;
  export function applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette?: Palette; delay: number; transparent?: boolean; transparentIndex?: number; dispose?: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
