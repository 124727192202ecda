import type { Patch } from '../kinds/kind.ts';
import type { Change, EditOf } from '../schema/edit.ts';
import { refusal } from './lookup.ts';

export function setPicture(_patch: Patch, edit: EditOf<'picture'>): Change[] {
  throw refusal(`"${edit.op}" is not built yet.`);
}
