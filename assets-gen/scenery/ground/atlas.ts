import { TILE } from '../../look.ts';

const COLUMNS = 128;
const BLANK = '\0'.repeat(TILE * TILE);

/** Collects tiles of inks, keeping one of each. */
export class TileAtlas {
  private readonly indices = new Map<string, number>();
  private readonly tiles: Uint8Array[] = [];

  /** Whether it is still at most 2048 pixels a side. */
  get fits(): boolean {
    return this.tiles.length <= COLUMNS * COLUMNS;
  }

  /** The tile's index, or -1 if it is blank. */
  add(inks: Uint8Array): number {
    const key = Buffer.from(inks.buffer).toString('latin1');
    if (key === BLANK) return -1;
    const index = this.indices.get(key) ?? this.tiles.push(inks.slice()) - 1;
    this.indices.set(key, index);
    return index;
  }

  layOut(): { inks: Uint8Array; width: number } {
    const columns = Math.max(1, Math.ceil(Math.sqrt(this.tiles.length)));
    const width = columns * TILE;
    const inks = new Uint8Array(width * TILE * Math.max(1, Math.ceil(this.tiles.length / columns)));
    this.tiles.forEach((tile, index) => {
      const corner = (Math.floor(index / columns) * width + (index % columns)) * TILE;
      for (let at = 0; at < tile.length; at++) inks[corner + (at >> 4) * width + (at & 15)] = tile[at] ?? 0;
    });
    return { inks, width };
  }
}
