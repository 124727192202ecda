import { englishForms } from './forms.ts';
import { expand } from './lexicon.ts';
import { once } from './once.ts';
import type { Tongue } from './sense.ts';
import { bare, keysOf, type Span, type Token } from './tokens.ts';

/** Phrases that point to one label, written as in the lexicon. */
export type CueList<Label> = Partial<Record<Tongue, string>> & { label: Label };

export interface Cue<Label> extends Span {
  label: Label;
}

interface Listed<Label> {
  label: Label;
  keys: string[];
}

/**
 * Makes a search for phrases that are only evidence. Unlike the lexicon's they may overlap, and they leave the words'
 * own meanings alone.
 */
export function cueFinder<Label>(
  lists: readonly CueList<Label>[],
): (tokens: readonly Token[], tongue: Tongue) => Cue<Label>[] {
  const indexOf = once((tongue): Map<string, Listed<Label>[]> => {
    const listed = lists.flatMap(({ label, [tongue as Tongue]: phrases = '' }) =>
      phrases.split(',').flatMap((pattern) => expand(pattern).map((phrase) => ({ label, keys: keysOf(phrase) }))),
    );
    return Map.groupBy(listed, ({ keys }) => bare(keys[0] ?? ''));
  });
  return (tokens, tongue) => {
    const index = indexOf(tongue);
    const plain = once(bare);
    const isAccented = tongue === 'vi' && tokens.some(({ key }) => plain(key) !== key);
    const formsOf = once((key) => (tongue === 'en' ? englishForms(key).map((form) => form.key) : [plain(key)]));
    const fits = (key: string, token: Token | undefined): boolean =>
      token !== undefined && (isAccented ? key === token.key : formsOf(token.key).includes(plain(key)));
    return tokens.flatMap(({ key: first, start }, at) =>
      [...new Set(formsOf(first))]
        .flatMap((form) => index.get(form) ?? [])
        .filter(({ keys }) => keys.every((key, offset) => fits(key, tokens[at + offset])))
        .map(({ label, keys }) => ({ label, start, end: tokens[at + keys.length - 1]?.end ?? start })),
    );
  };
}
