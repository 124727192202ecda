import { paintStarfield, paintStrata } from '../../assets-gen/flight/paint.ts';
import { blit, createImage, type Image } from '../../assets-gen/image.ts';
import { VIEW_HEIGHT, VIEW_WIDTH } from '../../assets-gen/look.ts';
import { flatten, overlay } from '../../assets-gen/overhead/flatten.ts';
import { paintBackdrop } from '../../assets-gen/scenery/backdrop.ts';
import type { Sprite } from '../../assets-gen/sprites/types.ts';
import type { Game } from '../schema/game.ts';
import type { Place } from '../schema/vocabulary.ts';
import { paintRoutes } from './flight-scenery.ts';
import { paintLevelsFromAbove } from './overhead-scenery.ts';
import { gradedSprite } from './sprite.ts';

const VIEW = { x: 0, y: 0, width: VIEW_WIDTH, height: VIEW_HEIGHT };
/** As for the first level in `view/flight_scenery.gd`. */
const ALTITUDE = 150;

type Spots = readonly (readonly [x: number, y: number])[];

/** Where the middle of each of the cast goes. A cover shows the middle 315 pixels, with its title above row 100. */
type Staging = Record<'hero' | 'enemy' | 'boss' | 'pickup' | 'shot', Spots> & { tower?: Spots; friend?: Spots };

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
const SIEGE: Staging = {
  ...CHASE,
  hero: [[340, 160]],
  pickup: [],
  tower: [
    [236, 156],
    [284, 156],
    [260, 220],
    [308, 220],
  ],
  friend: [[364, 186]],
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
  hero: [[240, 234]],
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

/** As in `kinds/shooter/view/figure.gd`. */
const MOUNTS: Partial<Record<Place, string>> = { space: 'ride-saucer', city: 'ride-saucer', underwater: 'ride-bubble' };

/** Where a picture's right-hand side points. */
type Heading = readonly [x: number, y: number];
const RIGHT: Heading = [1, 0];

function drawCentred(
  poster: Image,
  { sheet, frameWidth, frameHeight }: Sprite,
  x: number,
  y: number,
  [east, south]: Heading,
): void {
  for (let row = 0; row < frameHeight; row++) {
    for (let column = 0; column < frameWidth; column++) {
      const [along, down] = [column - (frameWidth >> 1), row - (frameHeight >> 1)];
      const [left, top] = [x + along * east - down * south, y + along * south + down * Math.abs(east)];
      blit(poster, sheet, left, top, { x: column, y: row, width: 1, height: 1 });
    }
  }
}

/** Enemies fly against the hero's `way`, if there is one. */
function stage(poster: Image, { cast, look }: Game, staging: Staging, way?: Heading): Image {
  for (const part of ['shot', 'pickup', 'boss', 'enemy', 'tower', 'friend', 'hero'] as const) {
    const players = cast.filter(({ id, role }) => (part === 'shot' ? id === 'hero-shot' : role === part));
    const sign = part === 'boss' || part === 'enemy' ? -1 : 1;
    for (const [index, [x, y]] of (staging[part] ?? []).entries()) {
      const member = players[index % players.length];
      if (!member) continue;
      const carriage = member.components.bearing?.carriage;
      const turns = way && (carriage === 'nosed' || part === 'shot' || way[1] === 0);
      const sprite = gradedSprite(member, look);
      const resting: Heading = part === 'tower' ? [-1, 0] : RIGHT;
      drawCentred(poster, sprite, x, y, turns ? [way[0] * sign, way[1] * sign] : resting);
      const mount = MOUNTS[look.place] ?? 'ride-cloud';
      const isRound = mount === 'ride-bubble';
      if (carriage !== 'riding' || (isRound && part === 'boss')) continue;
      const ride = gradedSprite({ art: { id: part === 'boss' ? `large-${mount}` : mount }, use: 'prop' }, look);
      const below = isRound ? 0 : sprite.anchor.y - (sprite.frameHeight >> 1) + (ride.frameHeight >> 1) - 3;
      drawCentred(poster, ride, x, y + below, RIGHT);
    }
  }
  return poster;
}

/** The chase of the title screen, or its siege. */
export function paintOverheadPoster(game: Game): Image {
  const staging = game.cast.some(({ role }) => role === 'tower') ? SIEGE : CHASE;
  return stage(flatten(paintLevelsFromAbove(game), game.levels.length, VIEW), game, staging);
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
  const upward = game.form === 'upward';
  return stage(paintFlightView(game), game, upward ? UPWARD : SIDEWAYS, upward ? [0, -1] : RIGHT);
}
