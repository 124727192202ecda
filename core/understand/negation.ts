import { ADJECTIVES, DETERMINERS, FEATURES, hasFrame, is, isFeature, type Term } from './term.ts';

const LIST_REACH = 12;

/** Marks what "no", "without" and "don't want" refuse, through to the end of their list. */
export function markNegation(terms: readonly Term[]): Term[] {
  let scope: 'closed' | 'open' | 'used' = 'closed';
  const struck = struckOut(terms);
  return terms.map((term, index) => {
    if (struck.has(term)) return { ...term, negated: true };
    const isZero = term.sense.is === 'number' && term.sense.value === 0;
    const isMild = is(term, 'nothing') && terms.slice(index + 1, index + 3).some((word) => is(word, 'difficulty'));
    // Opening a clause, khỏi is not "from" but "no need for".
    const isSpared = term.phrase === 'khỏi' && is(terms[index - 1], 'comma');
    // "Sam says you can't make a game about a banana" refuses no banana.
    const isDare = /^can(t|not)$/.test(term.phrase) && terms[index + 1]?.phrase === 'make';
    if ((is(term, 'not', 'instead') && !isDare) || isZero || isMild || isSpared) {
      scope = 'open';
      return term;
    }
    if (
      scope !== 'closed' &&
      endsScope(term, terms[index - 1], terms.slice(index + 1, index + LIST_REACH), scope === 'used')
    )
      scope = 'closed';
    if (scope === 'closed') return isSwitchedOff(terms.slice(index + 1, index + 4)) ? { ...term, negated: true } : term;
    if (is(term, 'verb') && !term.implies && !hasFrame(term, 'wish', 'be', 'become', 'hold', 'wear')) scope = 'closed';
    else if (
      term.implies ||
      is(
        term,
        'thing',
        'part',
        'unknown',
        ...FEATURES,
        'season',
        'palette',
        'place',
        'difficulty',
        'kind',
        'other-kind',
      )
    ) {
      scope = 'used';
    }
    return { ...term, negated: true };
  });
}

/** The lists whose refusal comes after them: "leave the ghosts out", "spiders are banned", "nhện thì đừng cho vào". */
function struckOut(terms: readonly Term[]): Set<Term> {
  const struck = new Set<Term>();
  for (const [index, term] of terms.entries()) {
    const isOut = /^(out|off|away)$/.test(term.phrase);
    if (!isOut && !is(term, 'banned')) continue;
    // "A koala, no wait, a wombat".
    let start = !isOut && is(terms[index - 1], 'comma') ? index - 1 : index;
    const isListed = (word: Term | undefined): boolean =>
      isListItem(word) || is(word, 'and', ...DETERMINERS, ...ADJECTIVES) || word?.phrase === 'với';
    while (index - start < LIST_REACH && isListed(terms[start - 1])) start--;
    // On a farm, to keep the crows away is the work itself.
    const verb = terms[start - 1];
    if (!isOut || (/^(leave|keep|take|cut|turn)$/.test(verb?.phrase ?? '') && !verb?.implies))
      for (const word of terms.slice(start, index)) struck.add(word);
  }
  return struck;
}

function endsScope(term: Term, previous: Term | undefined, rest: Term[], used: boolean): boolean {
  const [next] = rest;
  if (is(term, 'stop', 'link', 'which', 'aim')) return true;
  if (is(term, 'comma')) {
    const after = rest.find((word) => !isListItem(word) && !is(word, 'comma', ...ADJECTIVES));
    return !used || !isListItem(next) || !/^(or|nor|hay|hoặc)$/.test(after?.phrase ?? '');
  }
  if (!used) return false;
  // "No wind and ladders" refuses both, but "no enemies and moving platforms" asks for the platforms.
  const goesOn =
    (is(next, 'thing', 'part') && !is(rest[1], 'instead')) || (is(next, ...FEATURES) && isFeature(previous));
  if (term.phrase === 'với') return !goesOn;
  if (is(term, 'and')) return !/^(or|nor|hay|hoặc)$/.test(term.phrase) && !goesOn;
  if (is(term, 'verb')) return !term.implies || is(next, 'thing');
  return (
    is(term, 'in', 'with', 'for', 'player', 'number', 'quantity') ||
    (is(term, ...DETERMINERS, 'filler') && /^(just|only|chỉ)$/.test(term.phrase))
  );
}

function isListItem(term: Term | undefined): boolean {
  return is(term, 'thing', 'part') || isFeature(term);
}

/** "Enemies: none" and "double jump off". */
function isSwitchedOff(rest: Term[]): boolean {
  const [word, after] = is(rest[0], 'comma') && rest[0]?.text === ':' ? rest.slice(1) : rest;
  return /^(none|off|disabled|no|nope)$/i.test(word?.text ?? '') && (after === undefined || is(after, 'comma', 'stop'));
}
