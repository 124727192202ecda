import type { Patch } from '../kinds/kind.ts';
import type { Change, EditOf } from '../schema/edit.ts';
import { refusal } from './lookup.ts';

export function position(_patch: Patch, edit: EditOf<'move' | 'place'>): Change[] {
  throw refusal(`"${edit.op}" is not built yet.`);
}
