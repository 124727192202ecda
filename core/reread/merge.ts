import { isDeepStrictEqual } from 'node:util';
import type { Read } from '../make.ts';
import { MAX_TITLE_LENGTH } from '../schema/vocabulary.ts';
import type { Evidence } from '../understand/evidence.ts';
import { is, quote } from '../understand/term.ts';
import type { Span } from '../understand/tokens.ts';
import { type Claim, claimsOf, type Worth } from './claims.ts';
import { clausesWith, clausesWithout } from './clauses.ts';
import { briefOf, type Draft, draftOf, newNotes } from './draft.ts';
import { weighHolds } from './holds.ts';
import { type Casting, judgeCast } from './judge-cast.ts';
import { judgeValue } from './judge-values.ts';
import { dropMisreadCast, dropMisreadValues } from './misreadings.ts';
import { openWords } from './open-words.ts';
import { recast } from './recast.ts';
import { applyRefusal, judgeRefusal } from './refusals.ts';
import { type Account, noteUnsupported, standingNotes } from './renote.ts';
import { covers } from './spans.ts';
import { type Trust, trustOf } from './trust.ts';
import type { Wire } from './wire.ts';

export interface Merged extends Read {
  trust: Trust;
}

/** Pure. `seen` is how many characters of the sentence the model was shown. */
export function merge(gathered: Evidence, wire: Wire, seen: number = gathered.reading.text.length): Merged {
  const claims = claimsOf(wire, gathered);
  const evidence = weighHolds(gathered, claims);
  const castings = judgeCast(claims.cast, evidence);
  const refusals = claims.refused.map((claim) => judgeRefusal(claim, evidence, castings));
  const named = castings.flatMap(({ noun }) => noun?.phrase.head ?? []);
  const unquoted = clausesWithout(claims.quoted, evidence);
  // Models often leave talk unquoted. A clause that is nothing but a setting, as "in a cave" is, was only overlooked.
  const talk = unquoted.filter((clause) =>
    openWords(clause, evidence).some(
      (word) => !is(word, 'very', 'filler') && !evidence.facts.some((fact) => covers(fact, word)),
    ),
  );
  const otherSenses = [...claims.aside, ...talk, ...descriptionsIn(castings), ...claims.refused];
  const values = claims.values.map((claim) => ({ claim, worth: judgeValue(claim, evidence, named, otherSenses) }));
  const trust = trustOf(
    claims,
    [...castings, ...refusals, ...values].map(({ worth }) => worth),
    evidence,
    seen,
  );
  const { sentence } = evidence;
  if (trust === 'none') return { brief: evidence.brief, notes: evidence.notes, sentence, readBy: 'phrasebook', trust };

  const isBelieved = ({ worth }: { worth: Worth }): boolean =>
    worth === 'agrees' || worth === 'adds' || (worth === 'corrects' && trust === 'full');
  const [cast, refused] = [castings.filter(isBelieved), refusals.filter(isBelieved)];
  const settings = values.filter(isBelieved).map(({ claim }) => claim);
  const news = values.filter((one) => isBelieved(one) && one.worth !== 'agrees').map(({ claim }) => claim);
  const titles = settings.filter(({ field }) => field.holds === 'text');
  const account: Account = {
    granted: [...settings, ...refused.map(({ claim }) => claim)],
    explained: [
      ...(trust === 'full' ? claims.aside : []),
      ...descriptionsIn(cast),
      ...titles,
      ...refused.flatMap(({ claim, worth }) => (worth === 'agrees' ? [] : [claim])),
    ],
    unsupported: claims.unsupported,
    passedOver: trust === 'full' ? unquoted : [],
    roundabout: clausesWith([...descriptionsIn(cast), ...news], evidence),
    isThorough: trust === 'full',
    seen,
  };

  const draft = draftOf(evidence);
  dropMisreadCast(draft, cast, account, evidence);
  dropMisreadValues(draft, cast, settings, account, evidence);
  recast(cast, draft, evidence);
  for (const claim of news) setValue(claim, draft, account, evidence);
  for (const refusal of refused) applyRefusal(refusal, draft, evidence);
  const kept = standingNotes(draft, account, evidence);
  noteUnsupported(draft, kept, account, wire.kind === 'unsupported', evidence);

  const [brief, notes] = [briefOf(draft), [...kept, ...newNotes(draft, kept)]];
  const isSame = isDeepStrictEqual([brief, notes], [evidence.brief, evidence.notes]);
  return { brief, notes, sentence, readBy: isSame ? 'phrasebook' : 'model', trust };
}

function descriptionsIn(castings: readonly Casting[]): Span[] {
  return castings.filter(({ isDescribed }) => isDescribed).map(({ claim }) => claim);
}

function setValue(
  claim: Claim,
  { asked, notebook }: Draft,
  account: Account,
  { reading: { text }, facts }: Evidence,
): void {
  const { name, holds } = claim.field;
  if (holds === 'flags') asked[name] = { ...(asked[name] as object), [String(claim.is)]: true };
  else if (holds === 'text') asked[name] = notebook.shorten(quote(text, claim), MAX_TITLE_LENGTH);
  else if (asked[name] !== claim.is && !(claim.is === false && asked[name] === undefined)) {
    const loser = facts.find((fact) => fact.field === name && fact.value === asked[name] && fact.hold === 'stated');
    const accounted = [claim, ...account.explained, ...account.passedOver, ...account.granted];
    if (loser && !accounted.some((words) => covers(words, loser))) notebook.leftOut(quote(text, loser));
    if (name === 'goal') delete asked.everyOne;
    asked[name] = claim.is;
  }
}
