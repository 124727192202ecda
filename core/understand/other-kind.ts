import { describedKinds } from './described-kind.ts';
import type { GameReading } from './reading.ts';
import type { Bilingual } from './sense.ts';
import { hasFrame, is, quote, sensesOf, type Term } from './term.ts';

export const KIND: Bilingual = { en: 'genre', vi: 'thể loại' };

/** One note is enough. A maker who names the kind that they get has what they want, whatever is grown or raced in it. */
export function noteOtherKind(terms: readonly Term[], { text, notebook, kind, story, isShown }: GameReading): void {
  const named = story.names.flatMap((term) =>
    sensesOf(term).flatMap((sense) => (sense.is === 'kind' ? [{ term, sense }] : [])),
  );
  const isNamed = named.some(({ term, sense }) => !term.negated && sense.kind === kind);
  const jumps = isNamed || terms.some((term) => /^(jump|hop|leap|nhảy)$/.test(term.phrase));
  // Gathering things "to bake a cake" is no cooking game.
  const isPurpose = (term: Term): boolean => {
    const before = terms.slice(0, terms.indexOf(term));
    return (
      !is(before.at(-1), 'and', 'comma', 'stop') && before.some((word) => hasFrame(word, 'collect') && !word.implies)
    );
  };
  const wanted = terms.filter(({ negated }) => !negated);
  // "Match three" may be all that a bubble shooter is called.
  const isOther = ({ sense, talk, negated }: Term): boolean =>
    sense.is === 'other-kind' &&
    !sense.isMade &&
    !negated &&
    !(talk && jumps) &&
    !(sense.isBroad && isShown && sense.nearest?.kind === kind);
  const isStoodFor = (term: Term): boolean =>
    isOther(term) && term.sense.is === 'other-kind' && term.sense.nearest?.kind === kind;
  const other =
    wanted.find(isOther) ??
    (isShown ? undefined : story.names.find(isStoodFor)) ??
    wanted.find((term) => term.implies?.is === 'other-kind' && !isNamed && !term.talk && !isPurpose(term));
  const described = describedKinds(story).find(
    ({ nearest, isBroad }) => kind === 'platformer' || (nearest?.kind === kind && !(isBroad && isShown)),
  );
  const second = named.find(
    ({ term, sense }) => !term.negated && !term.talk && (!sense.weight || sense.isWish) && sense.kind !== kind,
  );
  const tell = (about: string, isFarm = false): void => (isFarm ? notebook.farmWork(about) : notebook.otherKind(about));
  if (other) tell(other.text, other.implies?.is === 'other-kind' && other.implies.isMade);
  else if (described && !isNamed) tell(quote(text, described), described.isMade);
  else if (second) notebook.onlyOne(second.term.text, KIND);
}
