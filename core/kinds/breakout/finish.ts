import { createRandom } from '../../../assets-gen/random.ts';
import type { Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { seatEnds, taskOf } from '../playfield/finish.ts';
import { boardParts, setBoardParts } from '../playfield/grounds.ts';
import { stowedIn } from '../playfield/stowage.ts';
import { wallName } from './ideas.ts';
import { layPicture, likenessOf } from './layout.ts';
import { countBricks } from './mosaic.ts';
import { subjectsOf } from './subjects.ts';

/** By difficulty. Without it, anyone with lives enough would wear a wall down by serving alone. */
const SETBACKS = [0, 0, 8, 10, 12];
/** What a brick is worth to a player who keeps a chain going and catches what falls. */
const BRICK_WORTH = 30;

export function finish(plan: Plan): void {
  for (const [index, level] of plan.levels.entries()) {
    seatEnds(plan, level);
    const isMatch = boardParts(level).rivalry !== undefined;
    if (isMatch) level.name = matchName(plan, level);
    else followSubject(plan, level, index);
    const task = taskOf(plan, level, countBricks(boardParts(level).brickWall?.rows ?? '') * BRICK_WORTH);
    // Beating the rival is all that a match can ask, unless things are to be caught as well.
    const asked = isMatch && task.needs !== 'collect' ? {} : task;
    setBoardParts(level, { boardTask: { ...asked, setback: SETBACKS[plan.difficulty - 1] } });
  }
}

/** The runtime's `Rivalry` chooses alike. */
function matchName({ cast, language }: Plan, level: Level): string {
  const present = [...level.actors.map((actor) => actor.cast), ...stowedIn(level).map(({ member }) => member)];
  const members = present.flatMap((id) => cast.filter((member) => member.id === id));
  const rival = members.find(({ role }) => role === 'boss') ?? members.find(({ role }) => role === 'enemy');
  const name = rival?.name ?? { en: 'Paddle', vi: 'Thanh đỡ' }[language];
  if (level.idea !== 'portrait') return wallName(level.idea, name, language);
  return { en: `Versus ${name}`, vi: `Đấu với ${name}` }[language];
}

/** Bricks are laid anew only when the maker has changed or removed whom they portray. */
function followSubject(plan: Plan, level: Level, index: number): void {
  const { portrays, likeness } = boardParts(level).brickWall ?? {};
  if (!portrays) return;
  const member = plan.cast.find(({ id }) => id === portrays);
  if (member && likenessOf(member) === likeness) {
    level.name = wallName(level.idea, member.name, plan.language);
    return;
  }
  const shown = plan.levels.map((other) => boardParts(other).brickWall?.likeness);
  const subject = member ?? subjectsOf(plan).find((other) => !shown.includes(likenessOf(other)));
  if (subject) layPicture(plan, level, index, subject, createRandom(plan.seed, level.id));
}
