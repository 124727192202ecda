import { Look } from '../schema/vocabulary.ts';
import type { Evidence, Fact } from '../understand/evidence.ts';
import { is } from '../understand/term.ts';
import { overlaps, type Span } from '../understand/tokens.ts';
import type { Claim, Worth } from './claims.ts';
import { openWords } from './open-words.ts';
import { covers, isExplained } from './spans.ts';

/**
 * Weighs a claim about a setting, an ability or a level idea. `cast` holds the nouns that the reply has already spent
 * on the cast, and `explained` the quotes that give words another sense.
 */
export function judgeValue(claim: Claim, evidence: Evidence, cast: readonly Span[], explained: readonly Span[]): Worth {
  const { field } = claim;
  const asked = Reflect.get(evidence.brief, field.name);
  const isFlag = field.holds === 'flags';
  if (isFlag ? asked?.[String(claim.is)] === true : isSame(asked, claim.is)) return 'agrees';

  if (field.name === 'pests' && evidence.brief.enemies?.length === 0) return claim.is ? 'contradicts' : 'agrees';
  if (field.name === 'pests' && evidence.brief.enemies) return claim.is ? 'agrees' : 'idle';

  const own = evidence.facts.filter((fact) => fact.field === field.name);
  const isForIt = (fact: Fact): boolean => fact.value === claim.is;
  const refusals = own.filter((fact) => fact.refused && isForIt(fact));
  const isRefused = isFlag && asked?.[String(claim.is)] === false;
  if (refusals.some(({ hold }) => hold === 'firm') || (isRefused && refusals.length === 0)) return 'contradicts';
  const rivals = isFlag ? refusals : own.filter((fact) => !fact.refused && fact.value === asked);
  if (rivals.some(({ hold }) => hold === 'firm')) return 'contradicts';
  if (!isGrounded(claim, evidence, cast)) return rivals.length === 0 && isEvoked(claim, evidence) ? 'corrects' : 'idle';
  if (refusals.length > 0) return refusals.every((fact) => overlaps(claim, fact)) ? 'corrects' : 'contradicts';

  const stated = rivals.filter(({ hold }) => hold === 'stated');
  if (stated.length === 0) return asked === undefined || isFlag ? 'adds' : 'corrects';
  // Of two places that are both named, the phrasebook only takes the first.
  const isNamedToo = own.some((fact) => (isForIt(fact) || field.holds === 'text') && overlaps(claim, fact));
  return isNamedToo || stated.every((fact) => isExplained(fact, [claim, ...explained])) ? 'corrects' : 'idle';
}

/** Words that have their use already may still set the scene: tombstones to jump over, or Halloween colours. */
function isEvoked(claim: Claim, { nouns, facts }: Evidence): boolean {
  const props = nouns.filter(({ cast, phrase }) => cast?.field !== 'hero' && !phrase.negated);
  const looks = facts.filter(({ field, refused }) => field in Look.shape && !refused);
  const isRefused = facts.some(({ refused, value }) => refused && value === claim.is);
  return claim.field.name in Look.shape && !isRefused && [...props, ...looks].some((words) => overlaps(claim, words));
}

function isSame(asked: unknown, claimed: Claim['is']): boolean {
  return typeof asked === 'string' ? asked.toLowerCase() === String(claimed).toLowerCase() : asked === claimed;
}

function isGrounded(claim: Claim, evidence: Evidence, cast: readonly Span[]): boolean {
  const { field } = claim;
  const { terms, facts, reading } = evidence;
  if (field.holds === 'text') {
    const lead = terms.findLast(({ end }) => end <= claim.start);
    const isMarked = /["“'‘«:] ?$/.test(reading.text.slice(0, claim.start)) || is(lead, 'named', 'titled');
    const words = reading.text.slice(claim.start, claim.end);
    const isCapitalised = claim.start > 0 ? /^\p{Lu}/u.test(words) : / \p{Lu}/u.test(words);
    const isRead = facts.some((fact) => fact.field === field.name && overlaps(claim, fact));
    return (isMarked || isCapitalised || isRead) && !cast.some((noun) => covers(noun, claim));
  }
  // A word that asks for one thing is no ground for another, unless the phrasebook only guessed at it.
  const isSpent = (word: Span): boolean =>
    cast.some((noun) => covers(noun, word)) ||
    facts.some((fact) => fact.hold !== 'guessed' && fact.value !== claim.is && covers(fact, word));
  const open = openWords(claim, evidence);
  const numbers = open.flatMap(({ sense }) => (sense.is === 'number' ? [sense.value] : []));
  const isMiscounted =
    /^\D*\d+\D*$/.test(claim.quote) && /levels|lives|coins/.test(field.name) && !numbers.includes(Number(claim.is));
  return !isMiscounted && open.some((word) => !isSpent(word));
}
