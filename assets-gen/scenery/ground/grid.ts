/** Ground this many cells from the air is as dark as it gets. */
const DEEPEST = 4;

/** A level's cells, continued beyond its edges. */
export class Grid {
  readonly columns: number;
  readonly rows: number;
  private readonly lines: readonly string[];
  private readonly depths: Uint8Array;

  constructor(lines: readonly string[]) {
    this.lines = lines;
    this.rows = lines.length;
    this.columns = lines[0]?.length ?? 0;
    this.depths = this.measureDepths();
  }

  cell(column: number, row: number): string | undefined {
    const line = this.lines[Math.max(0, Math.min(this.rows - 1, row))];
    return line?.[Math.max(0, Math.min(this.columns - 1, column))];
  }

  solid(column: number, row: number): boolean {
    return this.cell(column, row) === '#';
  }

  /** How many cells the top left corner of a cell is from the air. */
  depth(column: number, row: number): number {
    return this.depths[row * (this.columns + 1) + column] ?? 0;
  }

  private measureDepths(): Uint8Array {
    const stride = this.columns + 1;
    const depths = new Uint8Array(stride * (this.rows + 1));
    const relax = (index: number, step: 1 | -1): void => {
      const beside = index % stride === (step === 1 ? this.columns : 0) ? DEEPEST : depths[index + step];
      const nearest = Math.min(beside ?? DEEPEST, depths[index + step * stride] ?? DEEPEST);
      depths[index] = Math.min(depths[index] ?? 0, nearest + 1);
    };
    for (let index = 0; index < depths.length; index++) {
      const [x, y] = [index % stride, Math.floor(index / stride)];
      if (!(this.solid(x, y) && this.solid(x - 1, y) && this.solid(x, y - 1) && this.solid(x - 1, y - 1))) continue;
      depths[index] = DEEPEST;
      relax(index, -1);
    }
    for (let index = depths.length - 1; index >= 0; index--) if (depths[index]) relax(index, 1);
    return depths;
  }
}
