import { TILE } from '../../../../assets-gen/look.ts';
import { isHandPicked } from '../../../edit/by-hand.ts';
import { forget } from '../../../edit/set-by.ts';
import type { Actor, CastMember, Level } from '../../../schema/game.ts';
import type { Patch } from '../../kind.ts';
import { totalOf } from '../../revise/count.ts';
import { actorsOf, place } from './roster.ts';
import { freeSpots } from './spots.ts';

/** Pickups this near each other go together, so that fewer means fewer trails and not ragged ones. */
const CLUSTER = 8 * TILE;

/** Adds to the levels that have fewest, as far as there is room, or takes from those that have most. */
export function recount(patch: Patch, member: CastMember, count: number): void {
  const surplus = totalOf(patch.game, member.id) - count;
  if (surplus > 0) thin(patch, member, surplus);
  if (surplus < 0) thicken(patch, member, -surplus);
}

function thicken({ game, random }: Patch, member: CastMember, lacking: number): void {
  const rooms = game.levels.map((level) => ({
    level,
    held: actorsOf(level, member.id).length,
    spots: freeSpots(game, level, member, random.fork(`${member.id}/${level.id}`)),
  }));
  for (let left = lacking; left > 0; left--) {
    const [room] = rooms.filter(({ spots }) => spots.length > 0).sort((a, b) => a.held - b.held);
    const spot = room?.spots.shift();
    if (!room || !spot) return;
    place(room.level, member.id, spot);
    room.held++;
  }
}

function thin({ game, random }: Patch, member: CastMember, surplus: number): void {
  const inOrder = (level: Level): Actor[] => {
    const clusters = Map.groupBy(actorsOf(level, member.id), ({ x }) => Math.floor(x / CLUSTER));
    return random
      .fork(`${member.id}/${level.id}`)
      .shuffle([...clusters.values()])
      .flat();
  };
  const crowdsOf = (picked: boolean): { level: Level; actors: Actor[] }[] =>
    game.levels.map((level) => ({
      level,
      actors: inOrder(level).filter((actor) => isHandPicked(game, level, actor) === picked),
    }));
  const [others, handPicked] = [crowdsOf(false), crowdsOf(true)];
  for (let left = surplus; left > 0; left--) {
    // The maker's own go last.
    const crowds = others.some(({ actors }) => actors.length > 0) ? others : handPicked;
    // Of equals the later level gives one up, so that the last few are met early.
    const { level, actors } = crowds.reduce((most, each) => (each.actors.length >= most.actors.length ? each : most));
    const gone = actors.pop();
    level.actors = level.actors.filter((actor) => actor !== gone);
    forget(game, `levels.${level.id}.actors.${gone?.id}`);
  }
}
