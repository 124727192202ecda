import { type Colour, hex } from '../image.ts';
import type { Look } from '../look.ts';
import { gradeSprite } from '../palette/grade.ts';
import { findThing } from '../sprites/catalogue.ts';
import type { Art, Sprite } from '../sprites/types.ts';
import { type Coat, coatOf, outlined, type Painter, paintFrames } from './coat.ts';

/** A `tube` is a snake's body, and a `stretch` the same between an animal's halves. `young` follow in a line. */
export type TailSort = 'tube' | 'beads' | 'stretch' | 'carriages' | 'young';

const BEADED = ['caterpillar', 'centipede'];
const TUBULAR = ['eel', 'chinese-dragon', 'sea-serpent'];
const LONG = 'dachshund dog bulldog cat fox ferret otter lizard crocodile dragon'.split(' ');

export function tailSortOf({ id, outfit, own }: Art): TailSort {
  const thing = findThing(id);
  if (outfit) return 'young';
  if (BEADED.includes(id)) return 'beads';
  if (TUBULAR.includes(id) || (own?.motion ?? thing?.motion) === 'slither') return id === 'snail' ? 'young' : 'tube';
  if (own) return 'young';
  if (LONG.includes(id)) return 'stretch';
  return thing?.category === 'vehicle' && thing.motion === 'roll' ? 'carriages' : 'young';
}

const disc = (radius: number, colour: Colour, up = 0): Painter => {
  return (x, y) => (Math.hypot(x, y + up) <= radius ? colour : 0);
};

/** From the thickest, each width as its outline, its shade, its body and its marking. `tail.gd` lays them in passes. */
function tube({ outline, shade, main, marking, light }: Coat, isPlain: boolean): Painter[] {
  return [7, 5.7, 4.4, 2.9].flatMap((radius): Painter[] => [
    disc(radius + 1.1, outline),
    disc(radius, shade),
    disc(radius - 1, main, 1),
    isPlain ? disc(1.2, light, radius - 2.5) : (x, y) => (Math.abs(x) + Math.abs(y + 1) < radius - 2.2 ? marking : 0),
  ]);
}

/** Two colours of bead, each with its feet in two places. */
function beads({ outline, shade, main, light, marking }: Coat): Painter[] {
  return [main, light].flatMap((colour) =>
    [-1, 1].map((stride) => {
      const ball: Painter = (x, y) => {
        if (Math.hypot(x, y + 1) > 5.6) return y > 0 && y < 6 && Math.abs(Math.abs(x - stride) - 2.5) < 1 ? marking : 0;
        if (Math.hypot(x + 1, y + 3.5) < 1.5) return colour === main ? light : main;
        return Math.hypot(x + 0.5, y + 2.5) > 5.4 ? shade : colour;
      };
      return outlined(ball, outline);
    }),
  );
}

/** From the side and from the end, each in two liveries. */
function carriages({ outline, main, light, shade, marking }: Coat, white: Colour, black: Colour): Painter[] {
  return [7, 5].flatMap((half) =>
    [main, marking].map((livery) => {
      const car: Painter = (x, y) => {
        const across = Math.abs(x);
        const wheel = half === 7 ? Math.hypot(across - 3.5, y - 4.5) : Math.hypot((across - 3.5) * 1.6, y - 4.5);
        if (wheel < 2.3) return wheel < 0.5 ? white : black;
        if (y < -7 || y > 4 || across > (y < -6 ? half - 2 : half - 0.9)) return 0;
        if (y < -4) return y < -6 ? light : shade;
        const isWindow = half === 7 ? across > 1 && across < 5 : across < 2;
        return y > -3 && y < 0 && isWindow ? white : livery;
      };
      return outlined(car, outline);
    }),
  );
}

/** Seen from above and pointing right: at rest, with its tongue out or feelers up, and with its mouth open. */
function head(coat: Coat, isBug: boolean, white: Colour, black: Colour, red: Colour): Painter[] {
  return [0, 1, 2].map((mood) => {
    const skull: Painter = (x, y) => {
      const side = Math.abs(y);
      const eye = Math.hypot(x - 0.5, side - 5);
      if (eye < 3.1) return Math.hypot(x - 1.2, side - 4.9) < 1.6 ? black : white;
      if (eye < 4 && x < 1) return coat.shade;
      if (Math.hypot((x - 0.5) / (isBug ? 7.8 : 9.2), y / (isBug ? 7.8 : 7.8 - x * 0.14)) > 1) return 0;
      if (mood === 2 && side < (x - 2.5) * 0.75) return x > 8 ? 0 : red;
      if (x === 7.5 && side === 1.5 && mood < 2) return coat.shade;
      return isBug ? coat.marking : x < -2 && side < 2 ? coat.light : coat.main;
    };
    const face = outlined(skull, coat.outline);
    return (x, y) => {
      const side = Math.abs(y);
      if (face(x, y)) return face(x, y);
      if (isBug)
        return x > 5 && x < 12 && Math.abs(side - (x - 3 - (mood % 2)) * 0.75) < (x > 9 ? 1.2 : 0.6) ? coat.outline : 0;
      return mood === 1 && x > 9 && side === (x > 12 ? 1.5 : 0.5) ? red : 0;
    };
  });
}

/** The pictures of a tail that is not made of little copies, by name, from its owner's graded picture. */
export function paintTail(art: Art, owner: Sprite, look: Look): Record<string, Sprite> {
  const [sort, coat] = [tailSortOf(art), coatOf(owner)];
  const inks = { width: 3, height: 1, pixels: Uint32Array.from(['#ffffff', '#241c34', '#e83048'], hex) };
  const [white = 0, black = 0, red = 0] = gradeSprite(inks, look, { outlined: false }).pixels;
  if (sort === 'carriages') return { 'hero@carriages': paintFrames(18, carriages(coat, white, black)) };
  const body: Record<string, Sprite> =
    sort === 'beads'
      ? { 'hero@beads': paintFrames(16, beads(coat)) }
      : { [`hero@${sort}`]: paintFrames(18, tube(coat, sort === 'stretch')) };
  // A hat or a maker's own face must not be painted over.
  if (sort === 'stretch' || art.hat || art.own) return body;
  return { ...body, 'hero@head': paintFrames(30, head(coat, sort === 'beads', white, black, red)) };
}
