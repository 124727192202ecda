import type { Evidence, Fact, Noun } from '../understand/evidence.ts';
import { DETERMINERS, is } from '../understand/term.ts';
import { overlaps, type Span } from '../understand/tokens.ts';
import type { Claim } from './claims.ts';
import { type Draft, dismiss } from './draft.ts';
import type { Casting } from './judge-cast.ts';
import type { Account } from './renote.ts';
import { covers, isExplained } from './spans.ts';

/** Dismisses those whom the phrasebook cast from words that the reply accounts for in another way. */
export function dropMisreadCast(draft: Draft, cast: readonly Casting[], account: Account, { terms }: Evidence): void {
  const { granted, explained, unsupported, passedOver, isThorough, seen } = account;
  const claimed = cast.flatMap(({ noun }) => noun ?? []);
  const isClaimed = ({ phrase }: Noun): boolean => claimed.some((one) => one.phrase.head.phrase === phrase.head.phrase);
  // A model may tire of a list before its end.
  const isListedWith = (noun: Noun, other: Noun): boolean =>
    other.cast?.field === noun.cast?.field &&
    other.end <= noun.start &&
    terms.every(
      (term) => term.start < other.end || term.end > noun.start || is(term, 'and', 'comma', 'thing', ...DETERMINERS),
    );
  dismiss(draft, ({ noun }) => {
    if (!noun || noun.hold === 'firm' || noun.end > seen || isClaimed(noun)) return false;
    const { head, plural } = noun.phrase;
    const isIn = (quotes: readonly Span[]): boolean => quotes.some((quote) => covers(quote, head));
    if (isExplained(head, explained)) return true;
    if (!isThorough) return false;
    if (isIn([...granted, ...unsupported, ...cast.map(({ claim }) => claim)])) return true;
    if (noun.isSure && cast.some((one) => one.worth === 'agrees' && one.noun && isListedWith(noun, one.noun)))
      return false;
    // What a thorough reader took for nothing was most likely talk, or no noun.
    return noun.hold === 'guessed' || isIn(passedOver) || (!noun.isSure && !plural);
  });
}

/** The same for settings: "last night" in a maker's talk is no palette. */
export function dropMisreadValues(
  { asked }: Draft,
  cast: readonly Casting[],
  values: readonly Claim[],
  account: Account,
  { facts }: Evidence,
): void {
  // A title without quotes has no sure end, and may have swallowed the cast.
  const isSwallowing = (fact: Fact): boolean =>
    account.isThorough && fact.field === 'title' && cast.some(({ claim }) => overlaps(claim, fact));
  const isMisread = (fact: Fact): boolean =>
    fact.hold !== 'firm' && (isExplained(fact, account.explained) || isSwallowing(fact));
  for (const { field, value, refused } of facts) {
    const isClaimed = values.some((claim) => claim.field.name === field && (claim.is === value || field === 'title'));
    const grounds = facts.filter((fact) => fact.field === field && fact.value === value);
    if (refused || isClaimed || !grounds.every(isMisread)) continue;
    const held = asked[field];
    if (held === value) delete asked[field];
    else if (typeof held === 'object' && held && Reflect.get(held, String(value))) {
      Reflect.deleteProperty(held, String(value));
      if (Object.keys(held).length === 0) delete asked[field];
    }
  }
}
