import { readAmount } from './amounts.ts';
import type { Clause } from './clauses.ts';
import { type Cue, has, is, SLIGHT, type Word } from './cue.ts';
import { directionOf, leaningOf } from './leaning.ts';
import { whoIs } from './nouns.ts';
import type { Gait } from './request.ts';
import type { Scene } from './scene.ts';
import { piecesOf, wholeWords } from './spans.ts';
import type { Talk } from './talk.ts';

export type Trait = Gait | 'harmless' | 'harm' | 'worth' | 'twin' | 'gone';

const ME = '(?: me| us| you| the (?:player|hero))';
const VI_ME = '(?: tôi| mình| em| tui| tớ| người chơi| nhân vật)';

/** The first that is found wins. */
const TRAITS = Object.entries({
  harmless: `harmless|friendly|(?:not|don['’]?t|doesn['’]?t|can['’]?t|stop|never) (?:hurt(?:ing)?|harm(?:ing)?)${ME}?|no damage|
    vô hại|hiền(?: lành| lại)?|thân thiện|(?:không|đừng) (?:gây sát thương|làm đau${VI_ME}?|cắn${VI_ME}?)`,
  harm: `(?:hurts?|bites?|stings?)${ME}?|damage|(?:cắn|đánh|chích) (?:đau|mạnh)|(?:gây )?sát thương`,
  twin: 'duplicate|clone|copy|nhân bản|sao chép',
  gone: '^(?:please |just )?(?:kill|destroy|giết|tiêu diệt)',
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
  walk: 'walk(?:s|ing)?|patrol(?:s|ling)?|mov(?:e|ing)(?: around| about| again|$)|đi bộ|đi tuần|di chuyển|đi lại',
} satisfies Record<Trait, string>).map(([trait, source]) => [trait as Trait, wholeWords(source)] as const);

const TURNS: readonly (readonly [RegExp, Cue])[] = [
  [/\bless\b/i, { is: 'direction', sign: -1 }],
  [/\bdouble\b/i, { is: 'factor', value: 2 }],
];

/** Makes one word of each phrase that says how an enemy is to get about, or what a thing is worth. */
export function markTraits(text: string, words: readonly Word[], { pointed }: Scene): Word[] {
  return piecesOf(words).flatMap((piece) => {
    const from = piece[0]?.start ?? 0;
    if (has(piece, 'label') || piece.some(({ sort, topic }) => sort ?? topic)) return piece;
    // The reader knows better what is meant of a weapon, or of being hurt.
    const isOfWeapon = piece.some(
      (word) => word.feature?.ask === 'ability' && word.feature.value !== 'glide' && !word.weapon,
    );
    const said = text.slice(from, piece.at(-1)?.end);
    for (const [trait, pattern] of TRAITS) {
      const match = pattern.exec(said);
      if (!match || (trait === 'harm' && (isOfWeapon || /\btakes?\b/i.test(said)))) continue;
      const [start, end] = [from + match.index, from + match.index + match[0].length];
      const [before, after] = [piece.filter((word) => word.end <= start), piece.filter((word) => word.start >= end)];
      const doer = before.findLast((word) => is(word, 'noun', 'them'));
      const isAsked = doer && !doer.pointed ? isOrdered(before, doer, trait) : pointed && pointed.role !== 'hero';
      if (!isAsked || (trait !== 'worth' && trait !== 'harm' && isOtherRequest(before, after))) continue;
      // The reader may have taken it for the end of a longer phrase, such as "does less damage".
      const lost = text.slice(before.at(-1)?.end ?? from, start);
      const turn = TURNS.find(([words]) => words.test(lost))?.[1];
      return [
        ...before,
        ...(turn ? [{ ...turn, start, end: start, text: '' }] : []),
        { is: 'trait', trait, start, end, text: match[0] },
        ...after,
      ];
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
  return has([...before, ...after], 'quality', 'er', 'factor', 'direction') || has(before, 'a', 'swap') || isNew;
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
  else if (trait === 'gone') talk.hear(clause, { ask: 'remove', who });
  else if (trait === 'twin') talk.hear(clause, { ask: 'number', of: 'count', who, amount: { how: 'plus', value: 1 } });
  else if (trait !== 'worth' && trait !== 'harm') talk.hear(clause, { ask: 'gait', who, value: trait, wanted });
  else {
    const quality = words.find((word) => is(word, 'quality'));
    const leaning = quality ? leaningOf(quality, words, talk) : directionOf(words, words[at], talk);
    // "More damage" may be one phrase to the reader, with its direction inside.
    const amount = readAmount(
      words,
      leaning?.sign || Number(trait === 'harm' && !has(words, 'number', 'factor')),
      false,
    );
    if (!amount) return false;
    talk.hear(clause, { ask: 'dial', of: trait, who, amount });
  }
  return true;
}
