import { HOSTILE } from './clause.ts';
import { categoryOf, isLively } from './nouns.ts';
import { ADJECTIVES, BREAKS, DETERMINERS, hasFrame, is, isDeed, type Term, thingOf } from './term.ts';

const MAKER = /^(i|we|im|ive|weve|tôi|mình|tớ|tui|tao|em|bé|cháu|con)$/;
const FAMILY = /^(boy|girl|baby|man|woman|mother|father|grandmother|grandfather|student|teacher)$/;
const OF_THE_HOUSE = /^nhà (mình|tôi|em|tui|tớ)$/;
const REAL_TIME =
  /^(yesterday|tomorrow|lately|ago|(this|last|next) (year|month|term|night|week|weekend)|hôm (qua|nay|nọ|trước|kia)|(tối|sáng|chiều|đêm|trưa) (qua|nay)|bữa (nay|trước)|dạo này|cuối tuần|tuần (này|sau|trước)|hồi (nhỏ|bé|xưa))$/;
const PAST = /^(\w{2,}ed|went|got|saw|had|was|were|came|took|found|bought|lost|been|fell|caught)\b/i;
const REASON = /^(because|cause|cuz|bc|coz|cos|cus|becuase|becos|becaus|since|vì|tại vì|bởi vì)$/;
const ASKS =
  /^(want|need|make|create|build|give|add|put|include|would like|id like|gimme|ask for|(how|what) about|muốn|mún|cần|thêm|tạo|cho .*)/;
const FEARS = /scared|afraid|frightened|terrified|fear|hates|like|stand|allergic|sợ/;

/**
 * Marks what makers tell of their own lives: "we went to the zoo yesterday", "for a rainy afternoon", "because she is
 * ill". Such words are used only where the rest of the sentence leaves a gap, and get no note.
 */
export function markBackstory(terms: readonly Term[]): Term[] {
  const talk = new Set<Term>();
  let afterTalk = false;
  const preamble = preambleEnd(terms);
  for (const clause of clausesOf(terms)) {
    const words = clause.filter((term) => !is(term, ...BREAKS, 'and'));
    if (words.length === 0) continue;
    const isPreamble = words.every((term) => term.end <= preamble && !isRequest(term)) && !isOfPlay(words);
    afterTalk = isPreamble || isAboutMaker(words, clause[0], afterTalk);
    for (const term of afterTalk ? words : occasionIn(words)) talk.add(term);
  }
  const dreaded = dreadedIn(terms, talk);
  return terms.map((term) =>
    talk.has(term) ? { ...term, talk: true, negated: term.negated || dreaded.has(term) } : term,
  );
}

/** Each clause starts with what joins it to the last. A request starts one too, since many type no commas. */
function clausesOf(terms: readonly Term[]): Term[][] {
  const clauses: Term[][] = [[]];
  for (const [index, term] of terms.entries()) {
    const hasNewSubject = is(term, 'and') && is(terms[index + 1], 'player', 'them', 'my');
    if (is(term, ...BREAKS) || hasNewSubject || isRequest(term)) clauses.push([]);
    clauses.at(-1)?.push(term);
  }
  return clauses;
}

/** Where the maker gets to the point, if they go on to ask for a game in so many words. */
function preambleEnd(terms: readonly Term[]): number {
  const request = terms.findIndex(
    (term) => is(term, 'game', 'kind') || (isRequest(term) && !/^(add|put|thêm)$/.test(term.phrase)),
  );
  const isFollowed = request > 0 && terms.slice(request).some((term) => is(term, 'thing') && !term.negated);
  return isFollowed ? (terms[request]?.start ?? 0) : 0;
}

function isOfPlay(words: readonly Term[]): boolean {
  const isCast = (term: Term): boolean => is(term, 'part', 'name') || (isLively(thingOf(term)) && isCharacter(term));
  const acts = words.some((term) => isDeed(term) || hasFrame(term, ...HOSTILE));
  return words.some(isCast) || (acts && (words.some(isCharacter) || !isMakerOrKin(words)));
}

function isRequest(term: Term): boolean {
  const isPlayed = hasFrame(term, 'become') && term.phrase !== 'im';
  return is(term, 'game', 'kind') || isPlayed || isAsking(term);
}

/** "Wants" and "add" ask for something, where "loves" and "has" may only tell. */
export function isAsking(term: Term): boolean {
  return hasFrame(term, 'wish') && ASKS.test(term.phrase);
}

function isAboutMaker(words: readonly Term[], joint: Term | undefined, afterTalk: boolean): boolean {
  if (words.some((term) => isRequest(term) || /^(can|could|should|must|có thể)$/.test(term.phrase))) return false;
  if (words.some(({ sense }) => sense.is === 'part' && sense.part !== 'friend')) return false;
  if (words.some(({ phrase }) => REAL_TIME.test(phrase))) return true;
  const verbs = words.filter((term) => is(term, 'verb') && term.implies?.is !== 'other-kind');
  const isPlay = verbs.some((verb) => (isDeed(verb) || hasFrame(verb, 'move')) && !FEARS.test(verb.phrase));
  if (REASON.test(joint?.phrase ?? '')) return !isPlay && !words.some((term) => isLively(thingOf(term)));
  const subject = words.filter((term) => !is(term, 'filler', ...ADJECTIVES) || OF_THE_HOUSE.test(term.phrase));
  const goesOn = afterTalk && (is(subject[0], 'them') || /^(hes|shes|theyre)$/.test(subject[0]?.phrase ?? ''));
  if (!goesOn && !isMakerOrKin(subject)) return false;
  // "I am a shark" says who is played.
  const named = words.findIndex(isCharacter);
  const isRole =
    named > 0 &&
    hasFrame(
      words.slice(0, named).findLast((term) => is(term, 'verb', 'in', 'of')),
      'be',
      'become',
    );
  return PAST.test(verbs[0]?.text ?? '') ? !isRole : !isPlay && !isRole && !words.some(isOwnership);
}

function isMakerOrKin([first, ...rest]: readonly Term[]): boolean {
  const isKin = (term: Term | undefined): boolean => FAMILY.test(thingOf(term) ?? '');
  if (is(first, 'my')) {
    if (is(rest[0], 'quantity') && !is(rest[1], 'thing')) return true;
    const noun = rest.find((term) => !is(term, 'quantity', 'number', ...ADJECTIVES));
    return (
      isKin(noun) ||
      (is(noun, 'unknown') && (noun?.plural ?? false)) ||
      (is(noun, 'scenery', 'part') && !/hero|character/.test(noun?.phrase ?? ''))
    );
  }
  if (isKin(first))
    return (first?.possessive ?? false) || is(rest[0], 'mine') || OF_THE_HOUSE.test(rest[0]?.phrase ?? '');
  if (is(first, 'classifier')) return OF_THE_HOUSE.test(rest[0]?.phrase ?? '');
  return MAKER.test(first?.phrase ?? '') && !is(first, 'thing');
}

function isCharacter(term: Term): boolean {
  const id = thingOf(term);
  return id !== undefined && !FAMILY.test(id) && categoryOf(id) !== 'building';
}

/** "I have a jetpack" is said from inside the game. */
function isOwnership(term: Term): boolean {
  return hasFrame(term, 'hold', 'wear') || is(term, 'ability');
}

/** Whom or what the game is for: "for wet playtime", "cho các bé trong xóm". */
function occasionIn(words: readonly Term[]): Term[] {
  const start = words.findIndex((term) => is(term, 'for'));
  if (start < 0 || words.slice(0, start).some((term) => is(term, 'verb') && !hasFrame(term, 'wish', 'be'))) return [];
  const rest = words.slice(start + 1);
  const end = rest.findIndex(
    (term) =>
      is(term, 'with', 'of', 'which', 'verb', 'like', 'not') ||
      (is(term, 'thing') && isLively(thingOf(term)) && isCharacter(term)),
  );
  return end < 0 ? rest : rest.slice(0, end);
}

/** What a child is said to fear is kept out, unless the game is about facing it. */
function dreadedIn(terms: readonly Term[], talk: ReadonlySet<Term>): Set<Term> {
  const dreaded = new Set<Term>();
  const play = terms.filter((term) => !talk.has(term) && !term.negated);
  if (play.some((term, index) => isDeed(term) && /^(them|em|chúng|chúng nó|nó)$/.test(play[index + 1]?.phrase ?? '')))
    return dreaded;
  const cast = new Set(play.map(thingOf));
  let isFeared = false;
  for (const term of terms) {
    if (isFeared && is(term, 'thing') && !cast.has(thingOf(term))) dreaded.add(term);
    isFeared = hasFrame(term, 'avoid')
      ? talk.has(term) && FEARS.test(term.phrase)
      : isFeared && is(term, 'thing', 'and', ...DETERMINERS, ...ADJECTIVES);
  }
  return dreaded;
}
