import { createRandom } from '../../../assets-gen/random.ts';
import type { Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { hasActor, seatEnds, taskOf } from '../playfield/finish.ts';
import { setBoardParts } from '../playfield/grounds.ts';
import { countStowed, stowedIn } from '../playfield/stowage.ts';
import { fitColours } from './colours.ts';
import { colourOf, FRIEND, type Hex, hexesOf, setHexes } from './hexes.ts';
import { stock, vacate } from './stock.ts';

/** What a bubble is worth to a player who keeps a streak going. */
const BUBBLE_WORTH = 30;

export function finish(plan: Plan): void {
  for (const [index, level] of plan.levels.entries()) {
    seatEnds(plan, level);
    fitFriend(plan, index, level);
    fitColours(plan, index, level);
    const task = taskOf(plan, level, hexesOf(level).filter(colourOf).length * BUBBLE_WORTH);
    // More of them come out of the cannon, so only "all of them" can be told at a glance.
    if (task.needs === 'collect') task.quota = countStowed(plan, level, 'pickup');
    setBoardParts(level, { boardTask: task });
  }
}

function isInNook({ row, column }: Hex): boolean {
  return (row === 1 && (column === 4 || column === 5)) || (row === 2 && column === 5);
}

/** The friend's bubble takes three places. Whatever was there moves elsewhere. */
function fitFriend(plan: Plan, index: number, level: Level): void {
  const hexes = hexesOf(level);
  const nook = hexes.filter(isInNook);
  const isWanted = hasActor(level, 'friend');
  if (isWanted === nook.some(({ mark }) => mark === FRIEND)) return;
  for (const hex of nook) {
    if (isWanted) hex.mark = FRIEND;
    else vacate(level, hexes, hex);
  }
  setHexes(level, hexes);
  for (const { member: id, count } of stowedIn(level)) {
    const member = plan.cast.find((each) => each.id === id);
    if (member) stock(plan, index, member, count, createRandom(plan.seed, id));
  }
}
