import { paintStarfield, paintStrata } from '../../assets-gen/flight/paint.ts';
import { blit, createImage, type Image } from '../../assets-gen/image.ts';
import { VIEW_HEIGHT, VIEW_WIDTH } from '../../assets-gen/look.ts';
import { flatten, overlay } from '../../assets-gen/overhead/flatten.ts';
import { paintBackdrop } from '../../assets-gen/scenery/backdrop.ts';
import type { CastMember, Game } from '../schema/game.ts';
import type { Role } from '../schema/vocabulary.ts';
import { paintRoutes } from './flight-scenery.ts';
import { paintLevelsFromAbove } from './overhead-scenery.ts';
import { gradedSprite } from './sprite.ts';

const VIEW = { x: 0, y: 0, width: VIEW_WIDTH, height: VIEW_HEIGHT };
/** As for the first level in `view/flight_scenery.gd`. */
const ALTITUDE = 150;

type Spots = readonly (readonly [x: number, y: number])[];

/** Where the middle of each of the cast goes. A cover shows the middle 315 pixels, with its title above row 100. */
type Staging = Record<'hero' | 'enemy' | 'boss' | 'pickup' | 'shot', Spots>;

const CHASE: Staging = {
  hero: [[292, 184]],
  enemy: [
    [206, 170],
    [170, 176],
    [232, 186],
    [192, 196],
  ],
  boss: [[126, 172]],
  pickup: [
    [326, 188],
    [350, 184],
    [374, 188],
  ],
  shot: [],
};
const SIDEWAYS: Staging = {
  hero: [[120, 170]],
  enemy: [
    [262, 170],
    [284, 138],
    [284, 202],
  ],
  boss: [[350, 166]],
  pickup: [
    [170, 214],
    [192, 220],
    [214, 214],
  ],
  shot: [
    [152, 170],
    [184, 170],
    [216, 170],
  ],
};
const UPWARD: Staging = {
  hero: [[240, 240]],
  enemy: [
    [164, 132],
    [316, 132],
    [198, 156],
    [282, 156],
  ],
  boss: [[240, 124]],
  pickup: [
    [150, 196],
    [160, 216],
    [326, 206],
  ],
  shot: [
    [240, 212],
    [240, 190],
    [240, 168],
  ],
};

/** Those in `turned` face left. */
function stage(poster: Image, { cast, look }: Game, staging: Staging, turned: readonly Role[]): Image {
  for (const part of ['shot', 'pickup', 'boss', 'enemy', 'hero'] as const) {
    const players = cast.filter(({ id, role }) => (part === 'shot' ? id === 'hero-shot' : role === part));
    for (const [index, [x, y]] of staging[part].entries()) {
      const member: CastMember | undefined = players[index % players.length];
      if (!member) continue;
      const { sheet, frameWidth: width, frameHeight: height } = gradedSprite(member, look);
      for (let column = 0; column < width; column++) {
        const across = turned.includes(member.role) ? width - 1 - column : column;
        blit(poster, sheet, x - (width >> 1) + across, y - (height >> 1), { x: column, y: 0, width: 1, height });
      }
    }
  }
  return poster;
}

/** The chase of the title screen. */
export function paintOverheadPoster(game: Game): Image {
  return stage(flatten(paintLevelsFromAbove(game), game.levels.length, VIEW), game, CHASE, []);
}

/** The scenery of a flight, with nobody in it. */
export function paintFlightView(game: Game): Image {
  const { look, seed, form } = game;
  const inSpace = look.place === 'space';
  const view =
    form === 'upward' && !inSpace ? flatten(paintRoutes(game), 0, VIEW) : createImage(VIEW_WIDTH, VIEW_HEIGHT);
  if (inSpace) blit(view, paintStarfield(look, seed), 0, 0);
  else if (form !== 'upward') {
    for (const { image, y, sink } of paintBackdrop(look, seed))
      for (let x = 0; x < VIEW_WIDTH; x += image.width) blit(view, image, x, Math.round(y + sink * ALTITUDE));
    return view;
  }
  for (const [height, { pictures }] of paintStrata(look).entries()) {
    for (const [index, image] of pictures.slice(0, 2).entries()) {
      const [x, y] = [(index + height) % 2 ? 400 : 86, 70 + index * 40 + (height % 2) * 140];
      overlay(view, image, x - (image.width >> 1), y - (image.height >> 1), { ...image, x: 0, y: 0 });
    }
  }
  return view;
}

export function paintFlightPoster(game: Game): Image {
  return stage(paintFlightView(game), game, game.form === 'upward' ? UPWARD : SIDEWAYS, ['enemy', 'boss']);
}
