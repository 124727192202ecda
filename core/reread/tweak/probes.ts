import type { Language } from '../../schema/vocabulary.ts';
import type { Scene } from '../../understand/tweak/scene.ts';
import type { Answer } from './wire.ts';

/** Phrases with known answers. One is asked before the maker's and one after, when a weak model has lost its way. */
const PROBES: Record<Language, [string, string]> = {
  en: ['I would much sooner go about as an otter', 'every hop sends me far above where I meant to land'],
  vi: ['giá như mình được hóa thân thành con rái cá', 'lần nào nhảy cũng vọt lên quá cao so với chỗ muốn tới'],
};

export function withProbes(phrases: readonly string[], language: Language): string[] {
  const [first, last] = PROBES[language];
  return [first, ...phrases, last];
}

/** The answers about the maker's phrases, or undefined if either probe was answered wrongly. */
export function believedOf(answers: readonly Answer[], { cast }: Scene): Answer[] | undefined {
  const [first, last] = [answers[0], answers.at(-1)];
  const hero = cast.find(({ role }) => role === 'hero')?.art.id;
  const isRight =
    first?.do === 'swap' && ['hero', hero].includes(first.who) && isEcho(first) && last?.do === 'jump-lower';
  return isRight ? answers.slice(1, -1) : undefined;
}

/** Whether an answer repeats the first probe's, as a model does that has nothing to say. */
export function isEcho(answer: Answer): boolean {
  return 'to' in answer && /\botter/i.test(answer.to);
}
