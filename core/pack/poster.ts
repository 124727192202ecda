import { blit, createImage, type Image } from '../../assets-gen/image.ts';
import { TILE, VIEW_HEIGHT, VIEW_WIDTH } from '../../assets-gen/look.ts';
import { gradeSprite } from '../../assets-gen/palette/grade.ts';
import { encodePng } from '../../assets-gen/png.ts';
import { paintBackdrop } from '../../assets-gen/scenery/backdrop.ts';
import { paintTerrain } from '../../assets-gen/scenery/terrain.ts';
import { drawIcon, drawSprite } from '../../assets-gen/sprites/draw.ts';
import { KINDS } from '../kinds/index.ts';
import type { CastMember, Game } from '../schema/game.ts';
import type { Art } from '../schema/vocabulary.ts';
import { paintFlightPoster, paintOverheadPoster } from './action-posters.ts';
import { paintFarmPoster } from './farm-poster.ts';
import { paintRoadPoster } from './road-scenery.ts';
import { TITLE_GROUND, TITLE_GROUND_TILES } from './title-ground.ts';

const PORTRAIT_SIZE = 32;
const SPACING = 44;
const TOP = VIEW_HEIGHT - TITLE_GROUND.length * TILE;
export const FLOOR = VIEW_HEIGHT - TITLE_GROUND_TILES * TILE;

const POSTERS = {
  side: paintSidePoster,
  farm: paintFarmPoster,
  overhead: paintOverheadPoster,
  flight: paintFlightPoster,
  road: paintRoadPoster,
};

export function paintPortrait(art: Art): Uint8Array {
  return encodePng(drawIcon(art, PORTRAIT_SIZE));
}

/** The cast in its scenery, for a game of which the engine has not yet drawn a frame. */
export function paintPoster(game: Game): Uint8Array {
  return encodePng(posterImage(game));
}

export function posterImage(game: Game): Image {
  return POSTERS[KINDS[game.kind].scenery](game);
}

export function paintSidePoster(game: Game): Image {
  const poster = createImage(VIEW_WIDTH, VIEW_HEIGHT);
  for (const { image, y } of paintBackdrop(game.look, game.seed)) {
    for (let x = 0; x < VIEW_WIDTH; x += image.width) blit(poster, image, x, y);
  }
  paintGround(poster, game);
  const stand = ({ art, use }: CastMember, x: number, lift: number): void => {
    const { sheet, frameWidth, frameHeight, anchor } = drawSprite(art, use);
    const frame = { x: 0, y: 0, width: frameWidth, height: frameHeight };
    blit(poster, gradeSprite(sheet, game.look), x - anchor.x, FLOOR - lift - anchor.y, frame);
  };
  const { hero = [], enemy = [], pickup = [] } = Object.groupBy(game.cast, (member) => member.role);
  for (const [index, member] of [...hero, ...enemy].entries()) stand(member, VIEW_WIDTH / 2 - index * SPACING, 0);
  for (const [index, member] of [...pickup, ...pickup, ...pickup].slice(0, 4).entries()) {
    stand(member, VIEW_WIDTH / 2 + SPACING + index * 24, 8);
  }
  return poster;
}

function paintGround(poster: Image, { look, seed }: Game): void {
  const { tiles, props, propRegions, levels } = paintTerrain(look, seed, [TITLE_GROUND]);
  const columns = TITLE_GROUND[0]?.length ?? 1;
  const across = tiles.width / TILE;
  for (const level of levels) {
    for (const { region, x, y } of level.props) blit(poster, props, x, TOP + y, propRegions[region]);
    for (const [cell, tile] of level.cells.entries()) {
      if (tile < 0) continue;
      const source = { x: (tile % across) * TILE, y: Math.floor(tile / across) * TILE, width: TILE, height: TILE };
      blit(poster, tiles, (cell % columns) * TILE, TOP + Math.floor(cell / columns) * TILE, source);
    }
  }
}
