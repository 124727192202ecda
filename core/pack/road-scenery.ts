import { blit, type Image, type Region } from '../../assets-gen/image.ts';
import { VIEW_HEIGHT, VIEW_WIDTH } from '../../assets-gen/look.ts';
import { flatten, overlay } from '../../assets-gen/overhead/flatten.ts';
import { BARRIER_HEIGHT, KERB_HEIGHT, paintRoad, type RoadStrips, STRIP } from '../../assets-gen/road/paint.ts';
import { ROAD_HEIGHT } from '../../assets-gen/road/ways.ts';
import { craftOf } from '../kinds/racer/crafts.ts';
import { isOnWater } from '../kinds/racer/nature.ts';
import { roadOf, START_LINE } from '../kinds/racer/road.ts';
import type { CastMember, Game } from '../schema/game.ts';
import type { Store } from './blobs.ts';
import { packOverhead, paintLevelsFromAbove } from './overhead-scenery.ts';
import { gradedSprite } from './sprite.ts';
import { packWeather } from './weather.ts';

/** A cover has its title above row 100, so the road lies low in a poster. */
const POSTER = { left: START_LINE - 360, middle: 184 };
/** The feet of each, from the back of the road to the front. */
const FIELD = [
  ['boss', 130, 158],
  ['enemy', 212, 150],
  ['enemy', 150, 204],
  ['hero', 290, 192],
  ['enemy', 216, 230],
] as const;

function stripsOf(game: Game): RoadStrips {
  return paintRoad(game.look, isOnWater(game));
}

export function packRoadScenery(game: Game, store: Store): object {
  const strips = Object.entries(stripsOf(game));
  return {
    overhead: packOverhead(paintLevelsFromAbove(game), store),
    road: Object.fromEntries(strips.map(([name, image]) => [name, store.picture(image, `road/${name}`)])),
    weather: packWeather(game.look, store),
  };
}

/** A part of a track with nobody on it, as `kinds/racer/view/road_view.gd` lays it. */
function paintTrack(game: Game, index: number, view: Region): Image {
  const picture = flatten(paintLevelsFromAbove(game), index, view);
  const road = roadOf(game.levels[index] ?? { actors: [] });
  const strips = stripsOf(game);
  for (let column = 0; column < view.width; column++) {
    const x = view.x + column;
    const { middle, half, verge, surface } = road(x);
    const lay = (strip: Image, top: number, y = 0, height = strip.height, along = x % STRIP): void =>
      overlay(picture, strip, column, Math.round(top) - view.y, { x: along, y, width: 1, height });
    const across = [middle - half, Math.round(ROAD_HEIGHT / 2 - half), Math.ceil(half * 2)] as const;
    lay(strips[surface], ...across);
    if (x >= START_LINE && x < START_LINE + strips.line.width) lay(strips.line, ...across, x - START_LINE);
    for (const way of [-1, 1]) {
      lay(strips.kerb, middle + way * half - KERB_HEIGHT / 2);
      const foot = middle + way * (half + verge + KERB_HEIGHT / 2) + (way > 0 ? 8 : 2);
      lay(surface === 'bridge' ? strips.parapet : strips.barrier, foot - BARRIER_HEIGHT);
    }
  }
  return picture;
}

export function paintStartLine(game: Game, index: number): Image {
  const { middle } = roadOf(game.levels[index] ?? { actors: [] })(START_LINE);
  const y = Math.round(middle) - POSTER.middle;
  return paintTrack(game, index, { x: POSTER.left, y, width: VIEW_WIDTH, height: VIEW_HEIGHT });
}

/** The hero leads the field to the line. */
export function paintRoadPoster(game: Game): Image {
  const poster = paintStartLine(game, 0);
  const stand = (pictured: Pick<CastMember, 'art' | 'use'>, x: number, y: number): void => {
    const { sheet, frameWidth: width, frameHeight: height, anchor } = gradedSprite(pictured, game.look);
    blit(poster, sheet, x - anchor.x, y - anchor.y, { x: 0, y: 0, width, height });
  };
  const fixture = (id: string, x: number, y: number): void => stand({ art: { id }, use: 'prop' }, x, y);
  fixture('race-banner', START_LINE - POSTER.left + 20, POSTER.middle - 60);
  for (const [index, [role, x, y]] of FIELD.entries()) {
    const members = game.cast.filter((member) => member.role === role);
    const member = members[index % members.length];
    if (!member) continue;
    const travels = member.components.seat?.travels;
    stand(member, x, y - (travels === 'kart' ? 6 : 0));
    if (travels === 'saddle' && role !== 'boss') fixture('race-rider', x - 1, y - 7);
    if (travels === 'kart') fixture(craftOf(game, { hero: 'red', enemy: 'blue', boss: 'champion' }[role]), x, y);
  }
  return poster;
}
