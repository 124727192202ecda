import { COLOUR_MARKS } from '../../assets-gen/sprites/own/marks.ts';
import { makeGame } from '../../core/make.ts';
import { OwnPicture } from '../../core/schema/own-picture.ts';
import { swept } from '../sweep.ts';

const SENTENCES = {
  platformer: 'a cat collects cookies in a meadow, watch out for crabs, 2 levels',
  farm: 'a farm where a cat grows pumpkins, with crows',
  shooter: 'a space shooter where a cat shoots crabs, 2 levels',
  topdown: 'a top-down dungeon where a cat fights crabs, 2 levels',
  survivor: 'a cat survives hordes of crabs, 2 levels',
  'tower-defense': 'a tower defense where you are a cat and archers stop crabs, 2 levels',
  bubble: 'a bubble shooter with a cat, watch out for crabs, 2 levels',
  runner: 'an endless runner where a cat dodges crabs, 2 levels',
  catch: 'a cat catches falling cookies, watch out for crabs, 2 levels',
  maze: 'a maze where a cat is chased by crabs, 2 levels',
  snake: 'a snake game where you are a cat, watch out for crabs, 2 levels',
  racer: 'a racing game where a cat races crabs, 2 levels',
  breakout: 'a brick breaker with a cat, watch out for crabs, 2 levels',
};
const made = new Map();

/** All but the first two share their Edits, so a few stand for the rest. */
const [platformer, farm, ...others] = Object.keys(SENTENCES);
export const KINDS = [platformer, farm, ...swept(others, 3)];

/** Edits never touch the Game that they are given, so one of each kind serves every test. */
export function gameOf(kind) {
  if (!made.has(kind)) made.set(kind, makeGame(SENTENCES[kind], 1).game);
  return made.get(kind);
}

export const word = (what, text) => ({ op: 'word', what, text });
export const rename = (cast, name) => ({ op: 'rename', cast, name });
export const nameLevel = (level, name) => ({ op: 'name-level', level, name });
export const nameOf = (game, id) => game.cast.find((member) => member.id === id)?.name;

export const picture = (cast) => ({
  op: 'picture',
  cast,
  picture: OwnPicture.parse({
    motion: 'walk',
    colours: ['#e04040'],
    frames: [{ action: 'idle', rows: Array(16).fill(COLOUR_MARKS[0].repeat(12)) }],
  }),
});
