import { placedActors } from '../../assemble/cast.ts';
import { Temperament } from '../../schema/catalogue/maze.ts';
import type { Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { nameLevels } from '../grid/ideas.ts';
import { cellsOfCast, restock, seatBoss, seatExit } from '../grid/seats.ts';
import type { Cell } from '../topdown/grid.ts';
import { isQuest } from './layout.ts';
import { addEnergizers, lair, remoteSpot, usualKeys } from './stock.ts';
import { IDEA_NAMES } from './texts.ts';

/** The first of each sort is true to it. The others take whichever temperament the level has least of. */
function dealTemperaments({ cast }: Plan, level: Level): void {
  const ownOf = (id: string): Temperament | undefined =>
    cast.find((member) => member.id === id)?.components.temper?.temperament;
  const chasers = level.actors.filter((actor) => ownOf(actor.cast));
  const firsts = chasers.filter((actor) => chasers.find((other) => other.cast === actor.cast) === actor);
  const dealt = firsts.map((actor) => ownOf(actor.cast));
  const uses = (temperament: Temperament): number => dealt.filter((each) => each === temperament).length;
  for (const actor of chasers) {
    const { temper: _old, ...parts } = actor.components ?? {};
    const temperament = firsts.includes(actor)
      ? undefined
      : Temperament.options.toSorted((a, b) => uses(a) - uses(b))[0];
    dealt.push(temperament);
    actor.components = { ...parts, ...(temperament && { temper: { temperament } }) };
    if (Object.keys(actor.components).length === 0) delete actor.components;
  }
}

function hideKeys(plan: Plan, index: number, level: Level, remote: () => Cell | undefined): void {
  const hasKeys = placedActors(plan.cast, level).some(({ components }) => components.opener?.sort === 'key');
  if (!isQuest(plan)) restock(plan, level, 'key', 0, remote);
  else if (!hasKeys) restock(plan, level, 'key', usualKeys(index), remote);
}

export function finish(plan: Plan): void {
  const rules = plan.cast.find(({ components }) => components.labyrinth)?.components.labyrinth;
  if (rules) rules.toEat = isQuest(plan) ? 'nothing' : plan.goal === 'collect' ? 'pickups' : 'everything';
  nameLevels(plan, IDEA_NAMES);
  for (const [index, level] of plan.levels.entries()) {
    const sought = (): Cell[] => cellsOfCast(level, (cast) => ['hero', 'key', 'exit', 'friend'].includes(cast));
    const remote = (): Cell | undefined => remoteSpot(plan, level, sought());
    seatExit(plan, index, isQuest(plan), remote);
    hideKeys(plan, index, level, remote);
    seatBoss(plan, index, () => {
      addEnergizers(plan, level);
      return lair(plan, level);
    });
    dealTemperaments(plan, level);
  }
}
