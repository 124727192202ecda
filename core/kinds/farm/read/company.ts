import { type Mention, termOf } from '../../../understand/clause.ts';
import { type Item, isPhrase, type NounPhrase } from '../../../understand/phrases.ts';
import { ADJECTIVES, BREAKS, DETERMINERS, hasFrame, is, type Term, thingOf } from '../../../understand/term.ts';
import { isFarming, isGround } from './farming.ts';
import { isCreature } from './species.ts';

/** A mention, and the words that it keeps company with. */
export interface Placed {
  mention: Mention;
  phrase: NounPhrase;
  /** Its picture, or nothing for an unlisted word. */
  id: string;
  /** The word that its list hangs on. */
  governor?: Term;
  /** It comes first in its list. */
  isDirect: boolean;
  /** Those before it in its list. */
  listed: NounPhrase[];
  next?: Item;
  /** The verbs of which it is the subject. */
  deeds: Term[];
  /** It opens a clause that goes on, whether or not the verb is listed. */
  hasClause: boolean;
  /** The word before its governor names the game. */
  followsGame: boolean;
  /** A farm or field is named after it: "a goat farm", "vườn xoài". */
  namesGround: boolean;
}

const REACH = 16;

export function place(mentions: readonly Mention[], all: readonly Item[], groundComesLast: boolean): Placed[] {
  const items = all.filter((item) => !is(termOf(item), 'filler', 'very', 'fairly', ...DETERMINERS, ...ADJECTIVES));
  const indices = new Map(items.map((item, index) => [item, index]));
  const following = new Set(
    all
      .filter(
        (item) =>
          is(termOf(item), 'filler', 'verb', 'very', 'not') &&
          !/^(please|too|pls|thanks)$/.test(termOf(item)?.phrase ?? ''),
      )
      .map(({ start }) => start),
  );
  return mentions.map((mention) => {
    const { phrase } = mention;
    const at = indices.get(phrase) ?? 0;
    const before = items.slice(Math.max(0, at - REACH), at);
    const after = items.slice(at + 1, at + REACH);
    const start = before.findLastIndex((item, index) => !isInList(item, before[index - 1]));
    const governor = termOf(before[start]);
    const listed = before.slice(start + 1).filter(isPhrase);
    const isDirect = start === before.length - 1;
    const ground = after.find((item) => !isPhrase(item) && !is(item, 'and'));
    const namesGround = groundComesLast
      ? isGround(ground) &&
        !phrase.head.possessive &&
        !phrase.outfit &&
        !phrase.givenName &&
        (after[0] === ground
          ? (ground?.start ?? 0) - phrase.end < 2
          : !phrase.plural && after[2] === ground && isPhrase(after[1]) && after[1].determiners.length === 0)
      : false;
    return {
      mention,
      phrase,
      id: thingOf(phrase.head) ?? '',
      governor,
      isDirect,
      followsGame: isFarming(before[start - 1], 'game'),
      listed,
      next: after[0],
      deeds: deedsIn(after),
      hasClause: !is(mention.lead, 'with') && following.has(phrase.end + 1),
      namesGround: namesGround || (!groundComesLast && isDirect && isGround(governor)),
    };
  });
}

function isInList(item: Item, previous: Item | undefined): boolean {
  return isPhrase(item) || is(item, 'and', 'comma') || (item.phrase === 'với' && isPhrase(previous));
}

/** The verbs that follow a noun, up to their first object or the end of the clause. */
function deedsIn(after: readonly Item[]): Term[] {
  const deeds: Term[] = [];
  for (const [index, item] of after.entries()) {
    const isFellow =
      deeds.length === 0 && isPhrase(item) && is(termOf(after[index - 1]), 'and') && isCreature(thingOf(item.head));
    if (isFellow) continue;
    if (isPhrase(item)) {
      if (is(item.head, 'unknown') || (deeds.length === 0 && is(termOf(after[index - 1]), 'in'))) continue;
      break;
    }
    const isAside = is(item, 'comma') && is(termOf(after[index + 1]), 'which');
    if (
      (is(item, ...BREAKS, 'player') && !isAside) ||
      (is(item, 'and') && deeds.length === 0 && item.phrase !== 'hay' && !isPhrase(after[index + 1]))
    )
      break;
    if (is(item, 'verb') && !item.negated) deeds.push(item);
  }
  return deeds;
}

/** Whether the first thing that it does, or wants to do, is a farmer's work. */
export function doesFarming({ deeds, next }: Placed): boolean {
  const deed = deeds.find((verb) => !hasFrame(verb, 'wish', 'be', 'move', 'become'));
  return (
    isFarming(deed, 'grow', 'keep', 'chore') ||
    /^(run|own|manage|start|inherit|làm chủ)( |$)/.test(deed?.phrase ?? '') ||
    (isFarming(next, 'game') && /^làm /.test(termOf(next)?.phrase ?? ''))
  );
}
