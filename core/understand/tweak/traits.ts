import { readAmount } from './amounts.ts';
import type { Clause } from './clauses.ts';
import { has, is, SLIGHT, type Word } from './cue.ts';
import { directionOf } from './leaning.ts';
import { whoIs } from './nouns.ts';
import type { Gait } from './request.ts';
import type { Scene } from './scene.ts';
import { piecesOf, wholeWords } from './spans.ts';
import type { Talk } from './talk.ts';

export type Trait = Gait | 'harmless' | 'worth';

const ME = '(?: me| us| you| the (?:player|hero))';
const VI_ME = '(?: tôi| mình| em| tui| tớ| người chơi| nhân vật)';

/** The first that is found wins. */
const TRAITS = Object.entries({
  harmless: `harmless|friendly|(?:not|don['’]?t|doesn['’]?t|can['’]?t|stop|never) (?:hurt(?:ing)?|harm(?:ing)?)${ME}?|no damage|
    vô hại|hiền(?: lành| lại)?|thân thiện|(?:không|đừng) (?:gây sát thương|làm đau${VI_ME}?|cắn${VI_ME}?)`,
  worth: `worth|sells? for|price|points?(?<!hit points?|health points?)|giá bán|bán được|bán giá|giá|điểm`,
  still: `(?:stand|stay|sit|hold|keep|be)(?:s|ing)? (?:still|put|in (?:one )?place)|(?:stop|not|don['’]?t|never|quit) (?:mov|walk)(?:e|ing)?|
    freeze|stationary|hover|(?:đứng|ngồi|nằm) (?:yên|im|lại|một chỗ|tại chỗ)|(?:không|đừng|ngừng) (?:di chuyển|đi lại|nhúc nhích|chạy)`,
  chase: `(?:chas(?:e|es|ing)|follow(?:s|ing)?|hunt(?:s|ing)?|(?:come|run|go)s? after)${ME}?|(?:đuổi|rượt|bám|đi|chạy) theo${VI_ME}?|(?:rượt đuổi|đuổi|rượt)${VI_ME}?`,
  swoop: `(?:swoop|div(?:e|ing))(?:s|ing)?(?: down)?(?: (?:at|on)${ME})?|sà xuống|bổ nhào|lao xuống`,
  rush: `(?:charg(?:e|ing)|rush|ram)(?:s|es|ing)?(?: at)?${ME}?|(?:lao|húc|xông) (?:tới|vào)${VI_ME}?|húc`,
  hop: `(?:hop|hopping|jump|jumping|bounce|bouncing|leap|leaping)s?(?: up and down)?|nhảy(?: nhót| tưng tưng| lò cò| cóc)?`,
  fly: `fl(?:y|ies|ying|oat|oats|oating)|wings|bay(?: lượn| lên)?|(?:mọc|có) cánh`,
  swim: 'swim(?:s|ming)?|bơi',
  dig: 'dig(?:s|ging)?|burrow(?:s|ing)?|tunnel|(?:đào|chui|độn) (?:xuống )?(?:đất|thổ|hầm)',
  walk: 'walk(?:s|ing)?|patrol(?:s|ling)?|đi bộ|đi tuần',
} satisfies Record<Trait, string>).map(([trait, source]) => [trait as Trait, wholeWords(source)] as const);

/** Makes one word of each phrase that says how an enemy is to get about, or what a thing is worth. */
export function markTraits(text: string, words: readonly Word[], { pointed }: Scene): Word[] {
  return piecesOf(words).flatMap((piece) => {
    const from = piece[0]?.start ?? 0;
    if (has(piece, 'label')) return piece;
    const said = text.slice(from, piece.at(-1)?.end);
    for (const [trait, pattern] of TRAITS) {
      const match = pattern.exec(said);
      if (!match) continue;
      const [start, end] = [from + match.index, from + match.index + match[0].length];
      const [before, after] = [piece.filter((word) => word.end <= start), piece.filter((word) => word.start >= end)];
      const doer = before.findLast((word) => is(word, 'noun', 'them'));
      const isAsked = doer && !doer.pointed ? isOrdered(before, doer, trait) : pointed && pointed.role !== 'hero';
      if (!isAsked || (trait !== 'worth' && isOtherRequest(before, after))) continue;
      return [...before, { is: 'trait', trait, start, end, text: match[0] }, ...after];
    }
    return piece;
  });
}

/** "Make the crabs fly", but not "the bats fly at me" or "add bats that fly". */
function isOrdered(before: readonly Word[], doer: Word, trait: Trait): boolean {
  const role = doer.member?.role ?? doer.role ?? (is(doer, 'them') ? 'enemy' : undefined);
  const isNext = before
    .slice(before.indexOf(doer) + 1)
    .every((word) => is(word, ...SLIGHT, 'wish', 'be', 'to', 'not', 'remove'));
  const fits = trait === 'worth' ? role === 'pickup' : role === 'enemy';
  return fits && isNext && has(before, 'wish');
}

/** "Fly faster", "turn it into a fly", "a flying pig". */
function isOtherRequest(before: readonly Word[], after: readonly Word[]): boolean {
  const isNew = is(after[0], 'noun') && !after[0]?.member && !after[0]?.role;
  return has([...before, ...after], 'quality', 'factor', 'direction') || has(before, 'a', 'swap') || isNew;
}

/** Returns whether the clause was about a trait. */
export function hearTrait(clause: Clause, talk: Talk): boolean {
  const { words } = clause;
  const at = words.findIndex((word) => word.trait);
  const trait = words[at]?.trait;
  if (!trait) return false;
  const noun = words.find((word) => word.pointed) ?? words.slice(0, at).findLast((word) => is(word, 'noun'));
  const who = noun ? whoIs(noun) : (talk.subjectsOf(clause)[0] ?? { role: 'enemy' });
  const wanted = !has(words.slice(0, at), 'not', 'remove', 'cant');
  if (trait === 'harmless')
    talk.hear(clause, { ask: 'dial', of: 'harm', who, amount: { how: 'exactly', value: Number(!wanted) } });
  else if (trait !== 'worth') talk.hear(clause, { ask: 'gait', who, value: trait, wanted });
  else {
    const quality = words.find((word) => is(word, 'quality'));
    const amount = readAmount(words, quality?.sign ?? directionOf(words, undefined, talk)?.sign ?? 0, false);
    if (!amount) return false;
    talk.hear(clause, { ask: 'dial', of: 'worth', who, amount });
  }
  return true;
}
