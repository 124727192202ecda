import { placedActors } from '../../assemble/cast.ts';
import type { ComponentName } from '../../schema/components.ts';
import type { Game, Level } from '../../schema/game.ts';
import type { Problem } from '../kind.ts';
import { countStowed } from './stowage.ts';

/** `board` are the components that run a level, and `tools` are those that the hero plays with. */
export function checkPlayfield(game: Game, level: Level, board: ComponentName[], tools: ComponentName[]): Problem[] {
  const placed = placedActors(game.cast, level);
  const needed: ComponentName[] = [...board, 'boardTask', 'intrusion', 'chain'];
  const task = placed.find(({ components }) => needed.every((name) => components[name]))?.components.boardTask;
  if (!task) return [{ code: 'no-board', hint: `Place an actor with ${needed.join(', ')}, to run the level.` }];
  if (!placed.some(({ role, components }) => role === 'hero' && tools.every((name) => components[name]))) {
    return [{ code: 'no-tool', hint: `Give the hero ${tools.join(' and ')}.` }];
  }
  const offered = {
    clear: task.quota,
    score: task.quota,
    collect: countStowed(game, level, 'pickup'),
    defeat: countStowed(game, level, 'enemy'),
    boss: placed.filter(({ role, components }) => role === 'boss' && components.health).length,
    rescue: placed.filter(({ role }) => role === 'friend').length,
  }[task.needs];
  if (offered >= task.quota) return [];
  return [{ code: 'quota-too-high', hint: `The board asks for ${task.quota}, and holds only ${offered}.` }];
}
