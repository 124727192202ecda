import { isShapedByHand } from '../../../edit/by-hand.ts';
import { byId } from '../../../edit/lookup.ts';
import { forget, isMakers } from '../../../edit/set-by.ts';
import { isSingledOut } from '../../../edit/singled.ts';
import type { Change, EditOf } from '../../../schema/edit.ts';
import type { Patch } from '../../kind.ts';
import { comesInNumbers } from '../../revise/casting.ts';
import { setCount, totalOf } from '../../revise/count.ts';
import type { Form } from '../brief.ts';
import { noSuchFormNote, tooManyLevelsNote } from '../notes.ts';
import type { ActionStyle } from '../style.ts';
import { castingOf } from './casting.ts';

export function setLevels(style: ActionStyle, patch: Patch, wanted: number): Change {
  const { game, notes } = patch;
  const [from, to] = [game.levels.length, Math.min(wanted, style.levels.most)];
  if (to !== wanted) notes.push(tooManyLevelsNote(game.language, wanted, to));
  // The last level is a climax, so the one that was last or now is cannot stay, unless the maker shaped it.
  const kept = game.levels.map((level) => isShapedByHand(game, level));
  if (to !== from) rebuild(style, patch, to, (index) => index >= Math.min(from, to) - 1 && !kept[index]);
  return { what: 'levels', from, to };
}

export function layOut(style: ActionStyle, patch: Patch, { level: id }: EditOf<'lay-out'>): Change {
  const { levels } = patch.game;
  const only = id && levels.indexOf(byId(levels, id));
  rebuild(style, patch, levels.length, (index) => id === undefined || index === only);
  return { what: id === undefined ? 'layout' : `levels.${id}.layout`, from: 'old', to: 'new' };
}

export function setForm(style: ActionStyle, patch: Patch, to: Form): Change[] {
  const { game, notes } = patch;
  if (!style.forms.includes(to)) {
    notes.push(noSuchFormNote(game.language, to));
    return [];
  }
  const from = game.form ?? null;
  game.form = to;
  if (to !== from) rebuild(style, patch, game.levels.length, () => true);
  return [{ what: 'form', from, to }];
}

/** Leaves `total` levels, the chosen ones new. Everyone is still met, and as often as the maker said. */
function rebuild(style: ActionStyle, patch: Patch, total: number, isChosen: (index: number) => boolean): void {
  const { game, random } = patch;
  const crowd = game.cast.filter(comesInNumbers).map((member) => ({ member, count: totalOf(game, member.id) }));
  const old = game.levels;
  game.levels = Array.from(
    { length: total },
    (_, index) => (!isChosen(index) && old[index]) || style.layOut(game, index, total, random.fork(`level-${index}`)),
  );
  for (const level of old.filter((each) => !game.levels.includes(each))) forget(game, `levels.${level.id}`);
  for (const { member, count } of crowd) {
    if (isSingledOut(game, member.id) && count === 1) {
      const home = old.findIndex(({ actors }) => actors.some(({ cast }) => cast === member.id));
      style.stock(game, Math.min(home, total - 1), member, 1, random.fork(member.id));
      continue;
    }
    if (isMakers(game, `cast.${member.id}.count`)) {
      setCount(castingOf(style), patch, { cast: member.id, count });
      continue;
    }
    for (const index of [...game.levels.keys()].filter(isChosen)) {
      style.stock(game, index, member, style.usualCount(game, index, member), random.fork(`${member.id}/${index}`));
    }
  }
}
