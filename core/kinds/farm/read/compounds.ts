import { type Item, isPhrase, type NounPhrase } from '../../../understand/phrases.ts';
import { is, type Term, thingOf } from '../../../understand/term.ts';
import { isCreature, isProduce, LIVESTOCK } from './species.ts';

/** The head of "apple trees" only says what bears the crop. */
const BEARER = /^(tree|bush|plant|sprout|seed)$/;
const GROWER = /^(farmer|gardener)$/;

/** Brings out the crops and herds inside a noun phrase: "apple trees", "a potato farmer", "corn wheat carrots". */
export function openCompound(item: Item): Item[] {
  if (!isPhrase(item)) return [item];
  const { head, words } = item;
  const others = words.filter((word) => word !== head && word !== item.outfit && is(word, 'thing'));
  const [first] = others;
  if (!first) return [item];
  const id = thingOf(head) ?? '';
  const without = (parted: readonly Term[]): NounPhrase => ({
    ...item,
    words: words.filter((word) => !parted.includes(word)),
  });
  if (GROWER.test(id) && !isCreature(thingOf(first)))
    return [without([first]), { ...alone(first), part: 'crop' as const }];
  // Everyone here farms, so a knight farmer is seen as a knight.
  if (GROWER.test(id) && first.start < head.start && !LIVESTOCK.has(thingOf(first) ?? ''))
    return [{ ...item, head: first }];
  // "Vườn chuối khỉ hay tới" has bananas, and then monkeys.
  if (first.start > head.start && isProduce(id) && isCreature(thingOf(first)))
    return [{ ...without([first]), end: head.end }, alone(first)];
  const isVague =
    BEARER.test(id) || (is(head, 'unknown') && (isProduce(thingOf(first) ?? '') || first.start > head.start));
  if (isVague) return [{ ...without([head]), head: first }];
  // A cherry tomato is one thing, so it takes three to make a list without commas.
  const isList =
    others.length > 1 &&
    [head, ...others].every((word) => isProduce(thingOf(word) ?? '') || LIVESTOCK.has(thingOf(word) ?? ''));
  return isList ? words.filter((word) => is(word, 'thing')).map(alone) : [item];
}

function alone(word: Term): NounPhrase {
  const { start, end, plural, negated = false } = word;
  return { sense: { is: 'phrase' }, start, end, head: word, words: [word], determiners: [], plural, negated };
}
