import type { Patch } from '../kinds/kind.ts';
import type { Change, EditOf } from '../schema/edit.ts';
import { refusal } from './lookup.ts';

export function reword(_patch: Patch, edit: EditOf<'word' | 'rename' | 'name-level'>): Change[] {
  throw refusal(`"${edit.op}" is not built yet.`);
}
