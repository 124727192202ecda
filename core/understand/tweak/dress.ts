import { TINT_PALETTES } from '../settings.ts';
import type { Clause } from './clauses.ts';
import { has, is, type Word } from './cue.ts';
import { isKnown, whoIs } from './nouns.ts';
import { HERO, type Talk } from './talk.ts';

export function hearDress(clause: Clause, nouns: Word[], isRefusal: boolean, talk: Talk): boolean {
  const { words } = clause;
  if (!nouns.every(isKnown)) return false;
  const isOusted = (at: number): boolean =>
    at > 0 && has(words.slice(0, at), 'style') && has(words.slice(at - 2, at), 'instead-of', 'not');
  const styles = words.flatMap((word, at) => {
    const isWorn = Object.entries(word.art ?? {}).every(([key, value]) =>
      Object.entries(word.member?.art ?? {}).some((own) => own[0] === key && own[1] === value),
    );
    return word.art && !isOusted(at) && !(is(word, 'noun') && (isWorn || isRefusal)) ? [word.art] : [];
  });
  if (styles.length === 0) return false;
  const art: (typeof styles)[number] = Object.assign({}, ...styles);
  const subjects = talk.subjectsOf(clause).filter(({ role, picture }) => role ?? picture);
  const wanted = !isRefusal || words.some((word, at) => is(word, 'style') && isOusted(at));
  const isOfGame =
    art.tint &&
    !has(words, 'noun', 'he', 'them') &&
    (subjects.length === 0 || has(words, 'field', 'game')) &&
    !is(clause.after, 'and');
  // "Add lava" does not set the hero alight.
  if (art.variant && subjects.length === 0 && !is(clause.after, 'and')) return false;
  const palette = isOfGame && art.tint ? TINTED[art.tint] : undefined;
  if (palette) talk.hear(clause, { ask: 'palette', value: palette, wanted });
  else if (isOfGame) talk.hear(clause, { ask: 'unsupported' });
  else
    for (const who of subjects.length > 0
      ? subjects
      : [talk.lastNamed && is(clause.after, 'and') ? whoIs(talk.lastNamed) : HERO])
      talk.hear(clause, { ask: 'dress', who, art, wanted });
  return true;
}

/** The palette nearest to a colour that is asked of the whole game. */
const TINTED: typeof TINT_PALETTES = { ...TINT_PALETTES, green: 'handheld' };
