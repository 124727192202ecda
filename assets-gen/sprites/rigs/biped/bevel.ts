/** Fill colours by row and column. A hole is transparent. */
export type Grid = (string | undefined)[][];

/** Too small to change an actor's pixel, but enough to take a quarter of the cell at twice the size. */
const BEVEL = 0.57;

/** Clockwise from the top left. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/**
 * Flat SVG of a grid whose top left cell is at (`origin`, `origin`). Stair steps are bevelled by the rule of Scale2x,
 * so that a boss has slopes and curves where an actor has single pixels.
 */
export function bevelledSvg(grid: Grid, origin: number): string {
  const paths = new Map<string, string>();
  const draw = (fill: string | undefined, path: string): void => {
    if (fill) paths.set(fill, `${paths.get(fill) ?? ''}M${path}z`);
  };
  const fillAt = (x: number, y: number): string | undefined => grid[y]?.[x];
  const point = (x: number, y: number): string => `${Math.round((x + origin) * 100)} ${Math.round((y + origin) * 100)}`;
  grid.forEach((row, y) => {
    for (let x = 0; x <= row.length; x++) {
      const fill = row[x];
      if (!fill && !row[x - 1] && !row[x + 1]) continue;
      const outline = CORNERS.map(([across, down]) => {
        const [cornerX, cornerY] = [x + (across + 1) / 2, y + (down + 1) / 2];
        const beside = fillAt(x + across, y);
        const isStep =
          beside !== fill &&
          beside === fillAt(x, y + down) &&
          beside !== fillAt(x - across, y) &&
          beside !== fillAt(x, y - down);
        if (!isStep) return point(cornerX, cornerY);
        const ends = [point(cornerX, cornerY - down * BEVEL), point(cornerX - across * BEVEL, cornerY)];
        const cut = (across === down ? ends : ends.reverse()).join(' ');
        draw(beside, `${point(cornerX, cornerY)} ${cut}`);
        return cut;
      });
      draw(fill, outline.join(' '));
    }
  });
  const shapes = [...paths].map(([fill, path]) => `<path fill="${fill}" d="${path}"/>`);
  return `<g transform="scale(.01)">${shapes.join('')}</g>`;
}
