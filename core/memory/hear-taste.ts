import { isDeepStrictEqual } from 'node:util';
import { Taste } from '../schema/memory.ts';
import type { Language } from '../schema/vocabulary.ts';
import { wishesIn } from '../understand/evidence.ts';
import { readWithWorkings } from '../understand/read.ts';
import { sensesOf } from '../understand/term.ts';
import type { Known } from './known.ts';
import { ME, wordsLike } from './patterns.ts';

/** How readily words are taken for a lasting taste: only if they say so, also if they speak of liking, or whatever they say. */
export type Readiness = 'lasting' | 'liking' | 'any';

const WANT = 'want|like|prefer|love|need|make|give me|use|put|add|include|show(?: me)?|set|have|play|see';
const MUON = 'muốn|thích|làm|cho|dùng|để|thêm|chơi|thấy|có';
const I = `(?:(?:i|we)(?:'d| would)? |(?:${ME}) )`;
const GAMES = '(?:new |future )?(?:games?|trò chơi)';

const FROM_NOW = wordsLike(
  `from now on|from here on|in (?:the )?future(?=,| i | make)|by default|as (?:a|the) default|(?:in |for |make )?(?:all|every|any)(?: of)? my ${GAMES}|(?:in |for |make )?(?:every game|all games|any game)|^my games(?= (?:should|must))|từ (?:giờ|nay|bây giờ)(?: trở đi| về sau)?|mặc định|(?:mọi|tất cả(?: các)?) ${GAMES}|${GAMES} nào cũng`,
  'g',
);
const POLITE = wordsLike('please|hãy|làm ơn', 'g');
const ALWAYS = wordsLike(
  `^${I}?(?:always|only ever|luôn luôn|luôn|lúc nào cũng|bao giờ cũng) (?:${WANT}|${MUON})|^lúc nào (?:${ME}) cũng (?:${MUON})|^${I}(?:only (?:like|play)|chỉ thích)|^(?:my )?games (?:should|must) always|^always(?=.* games)|^my favou?rite(?= (?:kind|sort|type|place|season|palette|colou?rs|games?|genre))`,
);
const NEVER = wordsLike(
  `^${I}?(?:never(?: ever)?|(?:don't|dont|do not) ever|không bao giờ|đừng bao giờ|chẳng bao giờ) (?:${WANT}|${MUON})(?: to (?:see|have))?(?: (?:${MUON}))?|^(?:my )?games (?:should|must) never (?:have|be)|^no(?=[^,]* ever(?: again)?$)`,
);
const LIKES = wordsLike(
  `^${I}(?:really |usually |rất )?(?:prefer|(?:like|love)(?=.* (?:games|\\w+ers|colou?rs)$)|thích(?= (?:chơi )?(?:game|trò chơi|màu) ))`,
);
const HATES = wordsLike(
  `^${I}?(?:really |rất )?(?:hate|can't stand|cannot stand|(?:don't|do not) like|(?:i'm|am) (?:scared|afraid) of|ghét|sợ|không thích)`,
);
const NO_LONGER = wordsLike(
  'any ?more|no longer|^stop|(?:fine|ok|okay|allowed)(?: now| again)?$|like .* now$|nữa|hết sợ|cũng được',
);
const RETRACTING = wordsLike(
  `any ?more|no longer|stop|making|don't|dont|do not|not|mind|hate|scared of|afraid of|always|are|is|fine|okay|ok|allowed|now|again|nữa|không|hết|còn|sợ|ghét|giờ|cũng được|thôi|đừng`,
  'g',
);
const PADDING = wordsLike(
  `ever|again|please|(?:should|must)(?: be| have)?|(?:kind|sort|type) of game is|(?:place|season|genre) is|phải|đều|nữa|nhé`,
  'g',
);

const [SHORT_LEVELS, LONG_LEVELS] = [2, 8];
const LENGTHS = [
  ['short|quick', 'ngắn'],
  ['long', 'dài'],
].map(([en, vi]) =>
  wordsLike(
    `(?:${en}),? (?:\\w+ )?(?:games?|ones?)|(?:games?|them) (?:to be |be )?(?:${en})|(?:game|trò chơi) (?:thật |rất )?${vi}`,
  ),
);

export interface HeardTastes {
  tastes: Taste[];
  /** The clause asks for more than these, such as a hero. */
  hasMore: boolean;
}

/** What a clause says of games in general: "I always want easy games", "đừng bao giờ cho nhện vào". */
export function hearTastes(clause: string, language: Language, readiness: Readiness): HeardTastes | undefined {
  const said = clause
    .replace(FROM_NOW, ' ')
    .replace(POLITE, ' ')
    .replace(/^[ ,]+|[ ,]+$/g, '')
    .replace(/ +/g, ' ');
  const isDated = clause.search(FROM_NOW) >= 0;
  const isLasting = isDated || readiness === 'any';
  const likes = isLasting || readiness === 'liking';
  const refusal = NEVER.exec(said) ?? (likes ? HATES.exec(said) : null);
  const wish = refusal ?? ALWAYS.exec(said) ?? (likes ? LIKES.exec(said) : null);
  if (!wish && !isLasting) return undefined;
  const heard = tastesIn(said.slice(wish?.[0].length ?? 0), language, Boolean(refusal));
  const isOnlyAGame = heard.hasMore && !wish && !isDated;
  return heard.tastes.length > 0 && !isOnlyAGame ? heard : undefined;
}

/** The tastes that a clause takes back: "I don't want easy games any more", "spiders are fine now". */
export function hearRetraction(clause: string, language: Language, known: Known): Taste[] {
  const held = known.all('taste').map(({ belief }) => belief);
  if (held.length === 0 || !NO_LONGER.test(clause)) return [];
  const words = clause.replace(RETRACTING, ' ').replace(wordsLike(`^${I}? *(?:${WANT}|${MUON}|i'm)?`), '');
  // "I don't want spiders any more" refuses them, and takes nothing back.
  const refuses = wordsLike(`(?:don't|dont|not|longer) (?:want|like)|stop|(?:không|đừng) (?:${MUON})`).test(clause);
  const allows = wordsLike('fine|ok|okay|allowed|like|mind|hate|scared|afraid|sợ|ghét|cũng được').test(clause);
  const meant = refuses || allows ? tastesIn(words, language, !refuses).tastes : [];
  return held.filter((taste) => meant.some((other) => isDeepStrictEqual(other, taste)));
}

/** The phrasebook reads length only as a number of levels. */
export function levelsIn(words: string, isRefused = false): number | undefined {
  const [short, long] = LENGTHS.map((pattern) => pattern.test(words));
  if (!short && !long) return undefined;
  return short === isRefused ? LONG_LEVELS : SHORT_LEVELS;
}

function tastesIn(words: string, language: Language, isRefused: boolean): HeardTastes {
  const lead = { en: ['I want', 'no'], vi: ['tôi muốn', 'không có'] }[language][Number(isRefused)];
  const { brief, terms, reading } = readWithWorkings(`${lead} ${words.replace(PADDING, ' ')}`);
  const senses = (negated: boolean): ReturnType<typeof sensesOf> =>
    terms.filter((term) => Boolean(term.negated) === negated).flatMap(sensesOf);
  // The reader chooses a place and a season itself when one is refused.
  const isChosen = senses(true).some(({ is }) => is === 'place' || is === 'season');
  const isAsked = (field: string): boolean => !isChosen || senses(false).some(({ is }) => is === field);
  const fields: Record<string, unknown> = { levels: levelsIn(words, isRefused), ...brief };
  const without = [
    ...(brief.without ?? []),
    ...['enemies', 'hazards', 'boss'].filter(
      (group) => fields[group] === false || isDeepStrictEqual(fields[group], []),
    ),
    ...senses(true).flatMap((sense) =>
      sense.is === 'place' ? sense.place : sense.is === 'season' ? sense.season : [],
    ),
  ];
  const isKindNamed = senses(false).some((sense) => sense.is === 'kind') || ('isShown' in reading && reading.isShown);
  const candidates = [
    ...['difficulty', 'palette', 'lives', 'levels'].map((field) => ({ field, value: fields[field] })),
    ...['place', 'season'].filter(isAsked).map((field) => ({ field, value: fields[field] })),
    ...(isKindNamed ? [{ field: 'kind', value: brief.kind }] : []),
    ...[...new Set(without)].map((value) => ({ field: 'without', value })),
  ];
  return {
    tastes: candidates.flatMap((taste) => Taste.safeParse({ type: 'taste', ...taste }).data ?? []),
    hasMore: !isKindNamed && wishesIn(brief).length > 0,
  };
}
