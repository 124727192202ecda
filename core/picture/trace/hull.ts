import type { Point } from '../../../assets-gen/sprites/cel.ts';

/** Twice the area of a triangle, and positive if its corners run clockwise on a screen. */
export function turnOf(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** The corners of the smallest convex shape round some cells of a grid, clockwise. */
export function hullOf(cells: Iterable<number>, width: number): Point[] {
  const points = [...cells].sort((a, b) => a - b).map((at) => ({ x: at % width, y: Math.floor(at / width) }));
  const half = (ordered: Point[]): Point[] => {
    const chain: Point[] = [];
    for (const point of ordered) {
      while (chain.length > 1 && turnOf(chain.at(-2) as Point, chain.at(-1) as Point, point) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return [...half(points), ...half(points.toReversed())];
}

export function edgesOf(hull: readonly Point[]): [Point, Point][] {
  return hull.map((corner, index) => [corner, hull[(index + 1) % hull.length] as Point]);
}

export function areaOf(hull: readonly Point[]): number {
  return edgesOf(hull).reduce((sum, [from, to]) => sum + turnOf({ x: 0, y: 0 }, from, to) / 2, 0);
}

/** Whether little is lost when all corners but the four that matter most are cut off. A disc loses a third. */
export function isFourSided(hull: readonly Point[]): boolean {
  const corners = [...hull];
  while (corners.length > 4) {
    const losses = corners.map((corner, index) =>
      turnOf(corners.at(index - 1) as Point, corner, corners[(index + 1) % corners.length] as Point),
    );
    corners.splice(losses.indexOf(Math.min(...losses)), 1);
  }
  return areaOf(corners) > areaOf(hull) * 0.88;
}
