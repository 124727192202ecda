import type { PlantForm, Strip } from '../../assets-gen/farm/types.ts';
import { blit, createImage, type Image } from '../../assets-gen/image.ts';
import { TILE, VIEW_HEIGHT, VIEW_WIDTH } from '../../assets-gen/look.ts';
import { gradeSprite } from '../../assets-gen/palette/grade.ts';
import { drawSprite } from '../../assets-gen/sprites/draw.ts';
import type { Point } from '../schema/easel.ts';
import { type CastMember, type Game, Tile } from '../schema/game.ts';
import { farmPictures } from './farm-scenery.ts';

/** How far up its plant the middle of a ripe crop hangs, as in the runtime. */
const FRUIT_HEIGHTS: Record<PlantForm, number> = { root: 7, leafy: 7, bush: 11, stalk: 15, tree: 15 };
const WET_SOIL = 1;
const FULL_GROWN = 3;
/** The house stands this far below the top of the picture, and the field lies under it. */
const YARD_TOP = 96;

/** The yard round the farmer, at harvest time. */
export function paintFarmPoster(game: Game): Image {
  const poster = createImage(VIEW_WIDTH, VIEW_HEIGHT);
  const { seasons, props } = farmPictures(game);
  const [season] = seasons;
  const [level] = game.levels;
  const hero = level?.actors.find(({ cast }) => cast === 'hero');
  if (!season || !level || !hero) return poster;
  const left = Math.min(Math.max(0, hero.x - VIEW_WIDTH / 2), season.land.width - VIEW_WIDTH);
  const top = Math.min(Math.max(0, hero.y - YARD_TOP), season.land.height - VIEW_HEIGHT);
  const stand = ({ sheet, frameWidth: width, frameHeight: height, anchor }: Strip, at: Point, frame = 0): void =>
    blit(poster, sheet, at.x - anchor.x - left, at.y - anchor.y - top, { x: frame * width, y: 0, width, height });
  const figure = ({ art, use }: CastMember): Strip => {
    const sprite = drawSprite(art, use, 'front');
    return { ...sprite, sheet: gradeSprite(sprite.sheet, game.look) };
  };

  blit(poster, season.land, -left, -top);
  const plots = plotsOf(level.tiles);
  const crops = game.cast.flatMap((member) =>
    member.components.crop ? { form: member.components.crop.form, fruit: figure(member) } : [],
  );
  for (const plot of plots) stand(season.props.soil, plot, WET_SOIL);
  for (const plot of plots) {
    const crop = crops[(plot.y / TILE) % crops.length];
    if (!crop) continue;
    const { form, fruit } = crop;
    stand(props[`plant-${form}`], plot, FULL_GROWN);
    stand(fruit, { x: plot.x, y: plot.y - FRUIT_HEIGHTS[form] + fruit.anchor.y - (fruit.frameHeight >> 1) });
  }
  const painted: Record<string, Strip | undefined> = season.props;
  for (const actor of level.actors.toSorted((a, b) => a.y - b.y)) {
    const member = game.cast.find(({ id, role }) => id === actor.cast && role !== 'fixture' && role !== 'enemy');
    const strip = member ? figure(member) : painted[actor.cast];
    if (strip) stand(strip, actor);
  }
  return poster;
}

function plotsOf(tiles: readonly string[]): Point[] {
  return tiles.flatMap((row, y) =>
    [...row].flatMap((tile, x) => (tile === Tile.enum.plot ? { x: (x + 0.5) * TILE, y: (y + 1) * TILE } : [])),
  );
}
