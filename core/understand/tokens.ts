import { once } from './once.ts';

/** A stretch of the cleaned text. */
export interface Span {
  start: number;
  end: number;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export interface Token extends Span {
  kind: 'word' | 'number' | 'emoji' | 'comma' | 'stop';
  /** The spelling that is looked up. */
  key: string;
  possessive: boolean;
}

/** Scripts written without spaces are looked up a character at a time. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]`;
const LETTER = String.raw`[[\p{L}\p{M}]--${UNSPACED}]`;
const PICTURE = String.raw`\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}\u{E0020}-\u{E007F}]*`;
export const EMOJI: string = String.raw`${PICTURE}(?:\u200D${PICTURE})*`;
const TOKEN = new RegExp(
  [
    String.raw`([23]d\b|w/o?(?![a-z])|[ld]['’](?=${LETTER}{2})|${LETTER}+(?:['’‘ʼ]${LETTER}+)*|${UNSPACED}|[&+=])`,
    String.raw`((?:(?<![^ ])-)?\d+(?:[,.]\d{3}(?!\d))*(?:\.\d+)?)`,
    `(${EMOJI})`,
    String.raw`([,、:\(\)—–\/]|(?<= )-(?= ))`,
    '[.!?;。…]',
  ].join('|'),
  'giv',
);
/** What each group of `TOKEN` holds. */
const KINDS = ['word', 'number', 'emoji', 'comma'] as const;
const CONTRACTED = /^(he|she|it|that|there|who|let)'s$/;
/** Has one spelling only: plain English, a Chinese character or an unadorned emoji. */
const PLAIN = /^([a-z]+|[\p{sc=Han}\p{Extended_Pictographic}])$/u;
const TONE = /[\u0300\u0301\u0303\u0309\u0323]/;

export function tokenise(text: string): Token[] {
  const read = once((typed: string): Pick<Token, 'key' | 'possessive'> => {
    const lower = typed.toLowerCase().replace(/[’‘ʼ]/g, "'");
    const possessive = lower.endsWith("'s") && !CONTRACTED.test(lower);
    return { key: keyOf(possessive ? lower.slice(0, -2) : lower), possessive };
  });
  const tokens: Token[] = [];
  // `matchAll` copies the pattern on every call, which costs more than reading a word.
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [typed, start] = [match[0], match.index];
    const kind = KINDS[match.findIndex((group, at) => at > 0 && group !== undefined) - 1] ?? 'stop';
    const { key, possessive } = read(typed);
    tokens.push({ kind, key, possessive, start, end: start + typed.length });
  }
  return tokens;
}

/** The keys of a listed phrase. Plain phrases skip the tokeniser, which keeps start-up short. */
export function keysOf(phrase: string): string[] {
  return /^[a-zà-ỹ ]+$/.test(phrase) && !/[\u0e00-\u0e7f]/.test(phrase)
    ? phrase.split(' ').map(keyOf)
    : tokenise(phrase).map((token) => token.key);
}

/** Without its diacritics. */
export function bare(key: string): string {
  if (/^[a-z]*$/.test(key)) return key;
  return key
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('đ', 'd')
    .normalize('NFC');
}

function keyOf(lower: string): string {
  if (PLAIN.test(lower)) return lower;
  const key = lower
    .replace(/\u200D[♀♂]/, '')
    .replace(/^[👩👨](?=\p{Emoji_Modifier}?\u200D)/u, '🧑')
    .replace(/'|\uFE0F|\p{Emoji_Modifier}/gu, '')
    .replace(/[ぁ-ゖ]/g, (hiragana) => String.fromCharCode(hiragana.charCodeAt(0) + 0x60));
  return key.replace(/([oòóõỏọuùúũủụ])([aey])$/, moveTone);
}

/** Vietnamese is typed with the tone on either vowel: khóa and khoá are one word. */
function moveTone(_ending: string, first: string, second: string): string {
  const [vowel, tone = ''] = first.normalize('NFD');
  return TONE.test(tone) ? `${vowel}${second}${tone}`.normalize('NFC') : first + second;
}
