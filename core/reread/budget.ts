import { isEnglishWord } from '../understand/dictionary.ts';

/** For one game: the prompt and the reply together. */
export const TOKEN_BUDGET = 1200;
/** Set aside for the fixed text and the chat template. A test holds it against a real tokeniser. */
export const FIXED_TOKENS = 640;
const SHORTEST_REPLY = 240;
const LONGEST_REPLY = 400;
/** A whole word of plain letters with the space before it, or any other character. */
const PIECE = / ?[a-z]+(?!\p{L})|./gisu;

/** As much of the sentence as leaves room for a reply, ending with a whole word, and the room that it leaves. */
export function fitSentence(sentence: string, spent = 0): { text: string; maxTokens: number } {
  const room = TOKEN_BUDGET - FIXED_TOKENS - spent;
  let [tokens, end] = [0, 0];
  for (const [piece] of sentence.matchAll(PIECE)) {
    const cost = mostTokens(piece);
    if (tokens + cost > room - SHORTEST_REPLY) break;
    tokens += cost;
    end += piece.length;
  }
  const space = sentence.lastIndexOf(' ', end);
  const text = sentence.slice(0, end < sentence.length && space > end / 2 ? space : end);
  return { text, maxTokens: Math.min(LONGEST_REPLY, room - tokens) };
}

export function countHigh(text: string): number {
  return [...text.matchAll(PIECE)].reduce((sum, [piece]) => sum + mostTokens(piece), 0);
}

/** The tokeniser is the model's, so this errs high: a token a byte, but for the words of an English dictionary. */
function mostTokens(piece: string): number {
  const isWord = piece.startsWith(' ') && isEnglishWord(piece.slice(1));
  return isWord ? Math.ceil(piece.length / 3) : Buffer.byteLength(JSON.stringify(piece)) - 2;
}
