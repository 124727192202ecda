import { KINDS } from '../kinds/index.ts';
import type { Patch } from '../kinds/kind.ts';
import { inWords } from '../kinds/revise/recast.ts';
import type { Change, EditOf } from '../schema/edit.ts';
import { asTyped } from '../schema/wording.ts';
import { byId, refusal } from './lookup.ts';

/**
 * A swap that keeps the member's `id` and size, so that it plays as before. The kind traces its box, and its king,
 * captain and guises follow, as after any swap.
 */
export function setPicture(patch: Patch, { cast, picture, name }: EditOf<'picture'>): Change[] {
  const { game } = patch;
  const { role, art, name: was } = byId(game.cast, cast);
  if (role === 'fixture') throw refusal(`"${cast}" is part of the level, and keeps its picture.`);
  const { id, outfit, build } = art;
  const to = {
    art: { id, ...(outfit && { outfit }), ...(build && { build }), own: picture },
    name: asTyped(name ?? '', 'rename') || was,
  };
  // Before the swap, or a captain who no longer looks like an enemy would be replaced at once.
  game.setBy[`cast.${cast}`] = 'maker';
  KINDS[game.kind].revise(patch, { op: 'swap', cast, to });
  return [
    { what: `cast.${cast}`, from: was, to: to.name },
    { what: `cast.${cast}.art`, from: inWords(art), to: inWords(to.art) },
  ];
}
