import type { Language } from '../../core/schema/vocabulary.ts';
import { useSession } from '../state/session.ts';

/** A hook for one view's words in the studio's language. The Vietnamese must have all that the English has. */
export function worded<Words>(en: Words, vi: NoInfer<Words>): () => Words {
  const languages: Record<Language, Words> = { en, vi };
  return () => languages[useSession((session) => session.language)];
}
