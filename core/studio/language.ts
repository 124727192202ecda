import type { Library } from '../library/library.ts';
import { Language } from '../schema/vocabulary.ts';

/** The studio's language, or null until the maker has picked one. */
export function chosenLanguage(library: Library): Language | null {
  return Language.safeParse(library.setting('language')).data ?? null;
}
