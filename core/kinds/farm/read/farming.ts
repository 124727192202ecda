import { type Item, isPhrase } from '../../../understand/phrases.ts';
import type { Term } from '../../../understand/term.ts';
import type { Farming } from '../words.ts';

/** Produce whose word is read as work or as a part of every farm, and so names no thing. */
const PRODUCE_PICTURES = new Map([
  ['milk', 'milk'],
  ['vắt sữa', 'milk'],
  ['wool', 'yarn'],
  ['len', 'yarn'],
]);

export function withProducePicture(term: Term): Term {
  return { ...term, picture: term.picture ?? PRODUCE_PICTURES.get(term.phrase) };
}

/** Whether the word has one of these parts in farming. */
export function isFarming(item: Item | undefined, ...parts: readonly Farming[]): boolean {
  return !isPhrase(item) && item?.implies?.is === 'farming' && parts.includes(item.implies.as);
}

/** Somewhere that things are grown or kept. */
export function isGround(item: Item | undefined): boolean {
  return isFarming(item, 'game', 'farm', 'garden', 'plot');
}

/** Something to do or to have in every farm. */
export function isFarmWork(term: Term): boolean {
  return isFarming(term, 'given') || (isFarming(term, 'chore') && term.sense.is === 'verb');
}

/** Words such as "top-down", which are as true of a farm as of the kind that they name. */
export function isView({ sense }: Term): boolean {
  return sense.is === 'kind' && sense.kind === 'topdown' && sense.weight !== undefined;
}
