import { type Cel, centreOf, colourAt, moved, type Point, repaint, runsIn, stacked, stepOf } from '../cel.ts';
import { only } from '../motion/bend.ts';
import { type Lens, pixelise, type Still } from '../pixelise.ts';
import { ACTOR_ZOOM, HAT_SVGS } from '../rigs/biped/index.ts';
import type { Art } from '../types.ts';

/** Where the middle of a hat's brim rests, and how wide the head is there. */
interface Crown extends Point {
  width: number;
}

/** In pixels at `ACTOR_ZOOM`: the head that hats are drawn for, and the height of a biped's brim and scalp. */
const [HEAD_WIDTH, BIPED_BRIM, BIPED_SCALP] = [12, 19, 22];

/** Without a head layer, the head is what lies about the eyes, or else the top of the picture. */
function headOf({ cel, head, eyes }: Still): Cel {
  if (head) return only(cel, (x, y) => x >= head.left && x < head.right && y >= head.top && y < head.bottom);
  if (eyes.length === 0 || eyes.length > 2) return only(cel, (_, y) => y < cel.top + cel.height * 0.45);
  const reach = cel.height * 0.25;
  return only(cel, (x, y) =>
    eyes.some((eye) => Math.abs(x - eye.x) <= reach && y <= eye.y + 1 && y > eye.y - reach * 1.5),
  );
}

/** Looks down past ears and horns for the first row that is most of the head's width. */
export function findCrown(still: Still): Crown {
  const head = headOf(still);
  const rows = Array.from({ length: head.height }, (_, row) => {
    const runs = runsIn(head, head.top + row).toSorted((a, b) => b.to - b.from - (a.to - a.from));
    const { from = 0, to = 0 } = runs[0] ?? {};
    return { x: Math.round((from + to) / 2), y: head.top + row, width: to - from };
  });
  const width = Math.max(0, ...rows.map((row) => row.width));
  const seat = rows.find((row) => row.width >= width * 0.55) ?? centreOf(still.cel);
  const step = stepOf(still.cel);
  // Eyes on top of the head, as a frog's are, push the hat up.
  const brows = still.eyes.filter(({ x, y }) => colourAt(head, x, y)).map(({ y }) => y - step);
  return { x: seat.x, y: Math.max(head.top + step, Math.min(seat.y + step, ...brows)), width };
}

/** Returns a way to put a hat on each of a thing's poses. `first` is its first pose. */
export function hatter(art: Art, first: Still, lens: Lens, isBiped: boolean): (still: Still) => Still {
  if (!art.hat) return (still) => still;
  const size = lens.zoom / ACTOR_ZOOM;
  const crown = isBiped ? { x: 0, y: -Math.round(BIPED_BRIM * size), width: HEAD_WIDTH * size } : findCrown(first);
  const fitted = Math.min(crown.width / HEAD_WIDTH, Math.max(first.cel.height, first.cel.width) / 22);
  // Hats are drawn on a pixel grid, and are crispest at whole multiples of it.
  const multiple =
    fitted < 0.8
      ? Math.max(fitted, Math.min(0.6, first.cel.height / 16))
      : Math.min(Math.round(fitted), stepOf(first.cel));
  const hat = pixelise([{ svg: HAT_SVGS[art.hat] }], {
    zoom: ACTOR_ZOOM * (isBiped ? size : multiple),
    ground: 32,
  }).cel;
  return (still) => {
    const { head = first.cel, cel } = still;
    const rest = first.head ?? first.cel;
    const dx = Math.round((head.left + head.right - rest.left - rest.right) / 2);
    const dy = head.bottom - rest.bottom;
    // Tall hair and plumes would poke through. An animal in clothes keeps its ears.
    const pokesOut = (x: number, y: number): boolean => y < dy - BIPED_SCALP * size && x >= head.left && x < head.right;
    const bare = isBiped && !art.outfit ? repaint(cel, (colour, x, y) => (pokesOut(x, y) ? 0 : colour)) : cel;
    return { ...still, cel: stacked(bare, moved(hat, crown.x + dx, crown.y + dy)) };
  };
}
