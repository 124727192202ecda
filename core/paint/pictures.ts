import { blit, createImage, type Image } from '../../assets-gen/image.ts';
import { TILE, VIEW_HEIGHT, VIEW_WIDTH } from '../../assets-gen/look.ts';
import { encodePng } from '../../assets-gen/png.ts';
import { castInPlay } from '../assemble/cast.ts';
import { shownName } from '../edit/shown-name.ts';
import { KINDS } from '../kinds/index.ts';
import { posterImage } from '../pack/poster.ts';
import { cropped } from '../picture/trace/mask.ts';
import type { Brush, Kit, Thing } from '../schema/easel.ts';
import { type Game, Tile } from '../schema/game.ts';
import { boardOf, easelOf, levelAt } from './board.ts';
import { type Still, stillsOf } from './figures.ts';
import { backdropImage, groundImage } from './ground.ts';

/** Each brush's sample is a square of this many cells, with a patch of its tile in the middle. */
const SAMPLE = 7;
const SWATCH_PIXELS = 36;
const PATCHES: Partial<Record<Brush['name'], (column: number, row: number) => boolean>> = {
  ledge: (_, row) => row === 3,
  ladder: (column) => column === 3,
  fence: (_, row) => row === 3,
  beltLeft: (_, row) => row === 3,
  beltRight: (_, row) => row === 3,
};

/** A whole level as a PNG, a pixel for a pixel. A level that has no terrain is one view of its scenery. */
export function levelPicture(game: Game, index: number, withCast: boolean): Uint8Array {
  const level = levelAt(game, index);
  const { easel, scenery } = KINDS[game.kind];
  if (!easel)
    return encodePng(
      withCast ? posterImage({ ...game, cast: castInPlay(game.cast, [level]) }) : groundImage(game, index, level.tiles),
    );
  const ground = groundImage(game, index, level.tiles);
  const isSide = scenery === 'side';
  const picture = isSide ? backdropImage(game, ground.width, ground.height) : createImage(ground.width, ground.height);
  const things = withCast ? boardOf(game, level).things.filter(({ hidden, late }) => !hidden && !late) : [];
  const stills = stillsOf(
    game,
    game.cast.filter(({ id }) => things.some(({ cast }) => cast === id)),
  );
  const isBehind = (thing: Thing): boolean => isSide && Boolean(stills.get(thing.cast)?.tiled);
  for (const thing of things.filter(isBehind)) draw(picture, thing, stills.get(thing.cast));
  blit(picture, ground, 0, 0);
  for (const thing of things.filter((each) => !isBehind(each)).sort((a, b) => a.y - b.y)) {
    draw(picture, thing, stills.get(thing.cast));
  }
  return encodePng(picture);
}

/** What a stroke changes: the level without its cast or its backdrop. */
export function groundPicture(game: Game, index: number): Uint8Array {
  return encodePng(groundImage(game, index, levelAt(game, index).tiles));
}

export function paintersKit(game: Game): Kit {
  const easel = easelOf(game);
  const isSide = KINDS[game.kind].scenery === 'side';
  const members = [...game.cast, ...easel.stock(game)];
  const stills = stillsOf(game, members);
  const samples = groundImage(game, 0, sampleOf(easel.brushes));
  const brushes = easel.brushes.map((brush, index) => {
    const left = (index * SAMPLE + 3) * TILE;
    // A corner of the patch, or the middle of a line.
    const inset = PATCHES[brush.name] ? 10 : TILE + 6;
    const swatch = { x: left - inset, y: 3 * TILE - inset, width: SWATCH_PIXELS, height: SWATCH_PIXELS };
    const stamp = { x: left, y: 3 * TILE, width: TILE, height: TILE };
    return { ...brush, swatch: base64(cropped(samples, swatch)), stamp: base64(cropped(samples, stamp)) };
  });
  const figures = members.flatMap((member) => {
    const still = stills.get(member.id);
    const names = { en: shownName(member, 'en'), vi: shownName(member, 'vi') };
    return still ? [[member.id, { png: base64(still.image), anchor: still.anchor, tiled: still.tiled, names }]] : [];
  });
  return {
    backdrop: isSide ? base64(backdropImage(game, VIEW_WIDTH, VIEW_HEIGHT)) : null,
    brushes,
    figures: Object.fromEntries(figures),
  };
}

function sampleOf(brushes: readonly Brush[]): string[] {
  const places = Array.from({ length: SAMPLE }, (_, place) => place);
  const isInside = (place: number): boolean => place >= 2 && place <= 4;
  const tileIn = ({ name, tile }: Brush, column: number, row: number): string =>
    isInside(column) && isInside(row) && (PATCHES[name]?.(column, row) ?? true) ? tile : Tile.enum.empty;
  return places.map((row) => brushes.flatMap((brush) => places.map((column) => tileIn(brush, column, row))).join(''));
}

function draw(picture: Image, { x, y, box }: Thing, still: Still | undefined): void {
  if (!still) return;
  const { image, anchor, tiled } = still;
  if (!tiled) {
    blit(picture, image, Math.round(x) - anchor.x, Math.round(y) - anchor.y);
    return;
  }
  const [left, top] = [Math.round(x - box.width / 2), Math.round(y - box.height)];
  for (let down = 0; down < box.height; down += TILE) {
    for (let across = 0; across < box.width; across += TILE) {
      blit(picture, image, left + across + TILE / 2 - anchor.x, top + down + TILE - anchor.y);
    }
  }
}

function base64(image: Image): string {
  return Buffer.from(encodePng(image)).toString('base64');
}
