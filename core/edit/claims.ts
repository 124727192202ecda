import type { Edit } from '../schema/edit.ts';
import type { Game } from '../schema/game.ts';
import { byId } from './lookup.ts';
import { isMakers, isWithin } from './set-by.ts';

/** The path of something that the maker set and this Edit would undo, if there is one. */
export function makersClaim(game: Game, edit: Edit): string | undefined {
  const isTouched = touchedBy(game, edit);
  return Object.keys(game.setBy).find((path) => isMakers(game, path) && isTouched(path));
}

function is(...paths: string[]): (path: string) => boolean {
  return (path) => paths.includes(path);
}

/** To name a cast member is to choose who it is, and not how fast or strong. */
function touchedBy(game: Game, edit: Edit): (path: string) => boolean {
  switch (edit.op) {
    case 'set':
      return is(edit.field);
    case 'scale':
    case 'assign':
    case 'choose': {
      const { cast, component, parameter, only } = edit;
      const owners = [`cast.${cast}`, ...(only ? [`levels.${only.level}.actors.${only.actor}`] : [])];
      return is(...owners.map((owner) => `${owner}.${component}.${parameter}`));
    }
    case 'swap':
    case 'picture':
      return is(`cast.${edit.cast}`, `cast.${edit.cast}.art`);
    case 'ability':
      return is(`abilities.${edit.ability}`);
    case 'add':
      return is(`cast.${edit.role}`);
    case 'count':
      return edit.count > 0 ? is(`cast.${edit.cast}.count`) : (path) => isWithin(path, `cast.${edit.cast}`);
    case 'shoots':
      return is(`cast.${edit.cast}.shoots`);
    case 'fires':
      return is(`cast.${edit.cast}.shoots`, `cast.${edit.cast}.shot`);
    case 'way':
      return is(`cast.${edit.cast}.way`);
    case 'single-out':
    case 'move':
      return (path) => isWithin(path, `levels.${edit.level}.actors.${edit.actor}`);
    case 'shot':
      return is('shot');
    case 'idea':
    case 'lay-out':
      return (path) => ['layout', 'ideas', 'levels'].some((parent) => isWithin(path, parent));
    case 'remove':
      return (path) => isWithin(path, `cast.${edit.cast}`);
    case 'take-out': {
      const { cast } = byId(byId(game.levels, edit.level).actors, edit.actor);
      const isLast = game.levels.flatMap((level) => level.actors).filter((actor) => actor.cast === cast).length === 1;
      return (path) =>
        isWithin(path, `levels.${edit.level}.actors.${edit.actor}`) ||
        isWithin(path, isLast ? `cast.${cast}` : `cast.${cast}.count`);
    }
    case 'word':
      return is(edit.what);
    case 'rename':
      return is(`cast.${edit.cast}.name`);
    case 'name-level':
      return is(`levels.${edit.level}.name`);
    case 'place':
      return is(`cast.${edit.cast}.count`);
    case 'quota':
      return is(`levels.${edit.level}.quota`);
    case 'paint':
      return is(`levels.${edit.level}.tiles`);
  }
}
