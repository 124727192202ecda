import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { PlayseedError } from '../errors.ts';
import type { Art } from '../schema/vocabulary.ts';

export function refusal(message: string): PlayseedError {
  return new PlayseedError('bad-input', message);
}

export function byId<Item extends { id: string }>(items: Item[], id: string): Item {
  const item = items.find((candidate) => candidate.id === id);
  if (!item) throw refusal(`This game has no "${id}".`);
  return item;
}

export function requirePicture({ id, outfit }: Art): void {
  const missing = [id, outfit].find((picture) => picture !== undefined && !findThing(picture));
  if (missing) throw refusal(`There is no picture "${missing}".`);
}
