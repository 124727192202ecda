import type { Random } from '../../../assets-gen/random.ts';
import type { Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { layGrounds, setBoardParts } from '../playfield/grounds.ts';
import { inWords } from '../revise/recast.ts';
import { court, dressWall, ideaFor, wallName } from './ideas.ts';
import { type Brick, COLUMNS, mosaicOf, writeBricks } from './mosaic.ts';
import { type Subject, subjectsOf } from './subjects.ts';

const MOST_SWAY_TILES = 2.5;

export function likenessOf({ art }: Subject): string {
  return inWords(art).slice(0, 200);
}

function setWall(level: Level, index: number, bricks: Brick[], subject?: Subject): void {
  const margin = Math.min(...bricks.flatMap(({ column, length }) => [column, COLUMNS - column - length]));
  setBoardParts(level, {
    brickWall: {
      rows: writeBricks(bricks),
      portrays: subject?.id,
      likeness: subject && likenessOf(subject),
      swayTiles: level.idea === 'drift' ? Math.min(MOST_SWAY_TILES, margin / 2) : 0,
      balls: level.idea === 'juggle' ? 2 : 1,
      pacePercent: 100 + Math.min(index, 4) * 4,
    },
  });
}

export function layPicture(plan: Plan, level: Level, index: number, subject: Subject, random: Random): void {
  setWall(level, index, dressWall(mosaicOf(subject.art), level.idea, plan.difficulty, random), subject);
  level.name = wallName(level.idea, subject.name, plan.language);
}

export function layOut(plan: Plan, index: number, total: number, random: Random): Level {
  const level = layGrounds(index, total, ideaFor(plan, index, total), 240, random.fork('grounds'));
  const subjects = subjectsOf(plan);
  if (plan.form === 'pong') {
    setWall(level, index, court(level.idea));
    setBoardParts(level, { rivalry: {} });
  } else layPicture(plan, level, index, subjects[index] ?? random.pick(subjects), random);
  return level;
}
