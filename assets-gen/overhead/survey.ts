import { runsEastWest } from '../farm/land/planks.ts';

/** How far beyond an edge a painter may look. */
const MARGIN = 6;
const [FLOOR, WALL] = ['.', '#'];
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** A map's cells. Those beyond an edge continue the edge cell, or on a map that `loops` come round from the far end. */
export class Survey {
  readonly columns: number;
  readonly rows: number;
  /** The cells of blocks of at most two by two, which are props and not masses of wall. */
  readonly lone = new Set<number>();
  private readonly lines: readonly string[];
  private readonly marks: string[] = [];
  private readonly stride: number;

  constructor(lines: readonly string[], loops: boolean) {
    this.lines = lines;
    this.rows = lines.length;
    this.columns = lines[0]?.length ?? 0;
    this.stride = this.columns + 2 * MARGIN;
    for (let y = -MARGIN; y < this.rows + MARGIN; y++) {
      const line = lines[loops ? (y + this.rows) % this.rows : Math.max(0, Math.min(this.rows - 1, y))] ?? '';
      for (let x = -MARGIN; x < this.columns + MARGIN; x++)
        this.marks.push(line[Math.max(0, Math.min(this.columns - 1, x))] ?? FLOOR);
    }
    const inset = loops ? -MARGIN / 2 : 1;
    for (let y = inset; y < this.rows - inset; y++) for (let x = 1; x < this.columns - 1; x++) this.liftLoneBlock(x, y);
  }

  index(x: number, y: number): number {
    return (y + MARGIN) * this.stride + x + MARGIN;
  }

  /** A lone block counts as the ground that it stands on. */
  at(x: number, y: number): string {
    return this.marks[this.index(x, y)] ?? FLOOR;
  }

  /** Whether every cell of the rectangle, with both corners included, has the mark. */
  all(mark: string, left: number, top: number, right: number, bottom: number): boolean {
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) if (this.at(x, y) !== mark) return false;
    return true;
  }

  planksRunEastWest(x: number, y: number): boolean {
    return runsEastWest(this.lines, x, y);
  }

  private liftLoneBlock(x: number, y: number): void {
    if (this.at(x, y) !== WALL || this.at(x - 1, y) === WALL || this.at(x, y - 1) === WALL) return;
    const block: [number, number][] = [[x, y]];
    const around: string[] = [];
    for (const [column, row] of block) {
      for (const [across, down] of SIDES) {
        const [nextX, nextY] = [column + across, row + down];
        const mark = this.at(nextX, nextY);
        if (mark !== WALL) around.push(mark);
        else if (nextX < x || nextX > x + 1 || nextY < y || nextY > y + 1) return;
        else if (!block.some((cell) => cell[0] === nextX && cell[1] === nextY)) block.push([nextX, nextY]);
      }
    }
    const under = ['_', ':'].find((mark) => around.filter((other) => other === mark).length * 2 > around.length);
    for (const cell of block) {
      this.lone.add(this.index(...cell));
      this.marks[this.index(...cell)] = under ?? FLOOR;
    }
  }
}
