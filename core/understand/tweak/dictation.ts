import { findQuotes } from '../quotes.ts';
import type { Request } from './request.ts';
import { wholeWords } from './spans.ts';

type Dictated = 'story' | 'ending' | 'author' | 'level';

const SET = '(?:(?:please|make|set|change|let|have|write|put|hãy|đổi|sửa|đặt|cho|ghi|viết) )*(?:the |my )?';
const SAYS =
  '(?: (?:should |must |will |to )?(?:says?|reads?|shows?|be)| is| to| là| thành| sẽ là| ghi là| ghi| hiện| viết| nói| ?[:=])(?: ?:)?';
const LEVEL = '(?:level|stage|màn|màn chơi) (\\d{1,2})';

/** What announces each text. */
const LEADS = Object.entries({
  ending: `${SET}(?:ending|(?:last|final|end|ending|win|victory) (?:screen|message|text|line)|message at the end|
    lời kết|lời chúc(?: cuối game)?|câu kết|đoạn kết|màn hình (?:cuối|kết thúc|chiến thắng)|màn kết thúc|kết thúc)${SAYS}|
    (?:at the end,? (?:say|write|show)|end with|cuối game (?:ghi|hiện|viết)) ?:?`,
  story: `${SET}(?:story ?line|story|intro|câu chuyện|cốt truyện|lời dẫn|lời mở đầu)${SAYS}`,
  author: `${SET}(?:author|creator|(?:tên )?tác giả|người làm)${SAYS}|tác giả|
    (?:(?:say |write |put )?(?:it['’]s |it is |it was |this game is |this game was )?(?:made|created|written) by|(?:game )?(?:được )?(?:làm|tạo) bởi) ?:?`,
  level: `(?:call|name|rename|đặt tên|đổi tên|gọi)(?: cho)? ${LEVEL}(?: to| as| là| thành| ?:)?|${LEVEL} (?:is called|tên là)`,
} satisfies Record<Dictated, string>).map(([what, source]) => [what as Dictated, wholeWords(source)] as const);

const OPENS_CLAUSE = /(?:^|[,.;!?]|(?<!\p{L})(?:and|then|also|và|va|rồi))\s*$/iu;
const NAME_END = /[,;!?]|\.(?=\s*$)|\s(?:and|then|và|rồi)\s(?=\p{Ll})|$/u;
/** Far more than a game has texts. It bounds the work on a long paste. */
const MOST_TEXTS = 16;

/**
 * Finds the texts that are to be shown exactly as typed. Returns their requests, and the other words with those
 * blanked out, so that nothing in a birthday wish is taken for a change.
 */
export function takeDictation(text: string): { requests: Request[]; rest: string } {
  const requests: Request[] = [];
  let rest = text;
  for (let found = firstIn(rest); found && requests.length < MOST_TEXTS; found = firstIn(rest)) {
    const { what, start, end, said, level } = found;
    const words = text.slice(start, end);
    requests.push(
      what === 'level' ? { ask: 'level-name', words, level, text: said } : { ask: 'word', words, what, text: said },
    );
    rest = rest.slice(0, start) + ','.padEnd(end - start) + rest.slice(end);
  }
  const isSpent =
    requests.length > 0 &&
    !/[\p{L}\p{N}]/u.test(rest.replace(wholeWords('and|then|also|please|và|rồi|nhé|nha', 'g'), ''));
  return { requests, rest: isSpent ? '' : rest };
}

interface Found {
  what: Dictated;
  start: number;
  end: number;
  said: string;
  level: number;
}

function firstIn(text: string): Found | undefined {
  const quotes = findQuotes(text);
  const found = LEADS.flatMap(([what, lead]): Found[] => {
    const match = lead.exec(text);
    if (!match || !OPENS_CLAUSE.test(text.slice(0, match.index))) return [];
    if (quotes.some(({ start, end }) => start < match.index && match.index < end)) return [];
    const after = match.index + match[0].length;
    const from = after + Number(text[after] === ' ');
    const heard = { what, start: match.index, level: Number(match.slice(1).find(Boolean)) };
    const quote = quotes.find(({ start }) => start === from);
    if (quote) return [{ ...heard, end: quote.end, said: text.slice(from + 1, quote.end - 1).trim() }];
    const isName = what === 'author' || what === 'level';
    // "The story is boring" dictates nothing.
    if (!isName && !/(says?|reads?|ghi|[:=])$/i.test(match[0]) && !/^\p{Lu}/u.test(text.slice(from))) return [];
    const end = isName ? from + text.slice(from).search(NAME_END) : text.length;
    return end > from ? [{ ...heard, end, said: text.slice(from, end).trim() }] : [];
  });
  return found.toSorted((a, b) => a.start - b.start)[0];
}
