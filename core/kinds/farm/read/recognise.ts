import { isAsking } from '../../../understand/backstory.ts';
import { cueFinder } from '../../../understand/cues.ts';
import { lexiconOf } from '../../../understand/lexicon.ts';
import { categoryOf } from '../../../understand/nouns.ts';
import { readTerms, type Split } from '../../../understand/read-terms.ts';
import {
  ADJECTIVES,
  BREAKS,
  DETERMINERS,
  hasFrame,
  is,
  sensesOf,
  type Term,
  thingOf,
} from '../../../understand/term.ts';
import { FARM_WORDS, FARMING_WORDS } from '../words.ts';
import { isFarming, isGround } from './farming.ts';
import { joinMoney } from './money.ts';
import { isCreature, isProduce, LIVESTOCK } from './species.ts';

const farmLexicon = lexiconOf(FARM_WORDS);
const findFarming = cueFinder(
  FARMING_WORDS.map(({ en, vi, abroad }) => ({
    label: true,
    en,
    vi: `${vi ?? ''}, ${en ?? ''}`,
    abroad: `${abroad ?? ''}, ${en ?? ''}`,
  })),
);

/** How much each sign counts for a farm, or against it. A sign counts once, however often it is given. */
const WEIGHTS = {
  named: 20,
  farm: 7,
  grows: 4,
  keeps: 3,
  garden: 2,
  onFarm: 1.5,
  works: 1,
  farmer: 1,
  stocked: 1,
  pastime: 1,
  inGarden: 0.5,
  otherKind: -7,
  jumps: -2.5,
  avoids: -1.5,
  gathers: -1.5,
  rescues: -1,
  roams: -1,
  fights: -1,
  hasMoves: -1,
};
type Sign = keyof typeof WEIGHTS;
const ENOUGH = 1.5;
const REACH = 6;

export const JUMPS: RegExp =
  /^(jump|hop|leap|leapt|bounce|nhảy|nhảy nhót|nhảy qua|salta|saltar|saute|springt|hüpft|pula|跳|ジャンプ)$/;

/** The sentence in the farm's meanings, if it asks for a farm. */
export function farmTermsOf(words: Split): Term[] | undefined {
  if (findFarming(words.tokens, words.tongue).length === 0) return undefined;
  const terms = joinMoney(readTerms(words, farmLexicon), words.text);
  return asksForFarm(terms) ? terms : undefined;
}

function asksForFarm(terms: readonly Term[]): boolean {
  const wanted = terms.filter(({ negated }) => !negated);
  if (wanted.some((term) => is(term, 'kind', 'famous'))) return false;
  const isRefused = (term: Term, index: number): boolean =>
    isFarming(term, 'game', 'farm') && is(leadOf(terms, index), 'not', 'instead');
  if (terms.some(isRefused)) return false;
  const signs = new Set(terms.flatMap((term, index) => (term.negated ? [] : (signOf(term, index, terms) ?? []))));
  const ids = wanted.map((term) => thingOf(term) ?? '');
  if (ids.some(isProduce) && ids.some((id) => LIVESTOCK.has(id))) signs.add('stocked');
  return [...signs].reduce((sum, sign) => sum + WEIGHTS[sign], 0) >= ENOUGH;
}

function signOf(term: Term, index: number, terms: readonly Term[]): Sign | undefined {
  const object = terms
    .slice(index + 1, index + REACH)
    .find((word) => !is(word, ...DETERMINERS, ...ADJECTIVES, 'filler'));
  if (isFarming(term, 'game')) return term.talk && terms.some((word) => is(word, 'game')) ? 'garden' : 'named';
  if (isFarming(term, 'farm', 'garden')) return signOfGround(term, index, terms);
  if (isFarming(term, 'grow')) return signOfGrowing(term, object);
  if (isFarming(term, 'keep')) {
    const id = thingOf(object) ?? '';
    const isFarmed = LIVESTOCK.has(id) || isProduce(id) || isFarming(object, 'chore') || isGround(object);
    if (isFarmed && !term.talk) return 'keeps';
    const isBred = /^(raise|rear|breed|nuôi)$/.test(term.phrase) && categoryOf(id) === 'animal';
    return isBred && !term.talk ? 'garden' : isFarmed ? 'pastime' : undefined;
  }
  if (isFarming(term, 'chore')) return is(term, 'thing') ? 'farmer' : is(term, 'part') ? 'pastime' : 'works';
  if (is(term, 'other-kind') && !term.talk) return 'otherKind';
  if (term.talk) return undefined;
  if (JUMPS.test(term.phrase)) return 'jumps';
  if (hasFrame(term, 'avoid') && !/shame|pity|khổ|ngặt|if /.test(term.phrase)) return 'avoids';
  if (hasFrame(term, 'collect'))
    return is(object, 'thing', 'unknown') && !isRaider(terms[index - 1]) && !/^(earn|kiếm)$/.test(term.phrase)
      ? 'gathers'
      : undefined;
  if (hasFrame(term, 'rescue')) return isCreature(thingOf(object)) ? 'rescues' : undefined;
  if (hasFrame(term, 'move')) return /^(live|sống|come)$/.test(term.phrase) ? undefined : 'roams';
  if (hasFrame(term, 'fight')) return 'fights';
  return sensesOf(term).some((sense) => ['ability', 'idea', 'feel'].includes(sense.is)) ? 'hasMoves' : undefined;
}

/** Crows that eat the corn are not what is played. */
function isRaider(subject: Term | undefined): boolean {
  return subject?.plural === true && isCreature(thingOf(subject));
}

/** "A farm with goats" asks for one, where "on a farm" and "a farm cat" may only set the scene. */
function signOfGround(term: Term, index: number, terms: readonly Term[]): Sign {
  const [lead, next] = [leadOf(terms, index), terms[index + 1]];
  const isSetting =
    is(lead, 'in', 'to', 'from', 'over') ||
    hasFrame(lead, 'move', 'avoid', 'rescue', 'reach', 'attack', 'fight') ||
    (/^(farm|garden)$/.test(term.phrase) &&
      (isCreature(thingOf(next)) || hasFrame(lead, 'collect')) &&
      !isFarming(lead, 'keep', 'grow'));
  if (isFarming(term, 'farm')) return isSetting ? 'onFarm' : term.talk && !is(lead, 'my') ? 'garden' : 'farm';
  const isOwnClause =
    lead === undefined ||
    is(lead, ...BREAKS, 'game', 'of', 'player') ||
    hasFrame(lead, 'unknown') ||
    isAsking(lead) ||
    /^(has|have)$/.test(lead.phrase) ||
    isFarming(lead, 'keep', 'grow');
  return !isSetting &&
    isOwnClause &&
    (!term.talk || index < REACH) &&
    !/^(every|each)$/.test(terms[index - 1]?.phrase ?? '')
    ? 'garden'
    : 'inGarden';
}

/** A hero who "grows wings" or "grows when he eats" is no farmer. */
function signOfGrowing(term: Term, object: Term | undefined): Sign | undefined {
  const isCrop = is(object, 'thing', 'part', 'unknown', 'them') || object?.implies?.is === 'farming';
  if (/^(wing|tail|leg|beard|horn|bomb|trap|mine|flag)$/.test(object?.phrase ?? '')) return undefined;
  if (!isCrop)
    return /^(trồng|cày|gieo|sow|plant)/.test(term.phrase) && term.text.toLowerCase() !== 'trong'
      ? 'garden'
      : undefined;
  // Without its accent, trồng is also "in", and cấy a tree.
  if (/^(trong|cay)$/i.test(term.text) && !isProduce(thingOf(object) ?? '') && !is(object, 'part')) return undefined;
  return term.talk ? 'garden' : 'grows';
}

/** The word that leads up to this one, past whatever describes it. */
function leadOf(terms: readonly Term[], index: number): Term | undefined {
  const describes = (word: Term): boolean =>
    is(
      word,
      ...DETERMINERS,
      ...ADJECTIVES,
      'season',
      'palette',
      'place',
      'unknown',
      'filler',
      'very',
      'difficulty',
      'peaceful',
    ) ||
    (is(word, 'thing') && (word.possessive || !isCreature(thingOf(word)) || word === terms[index - 1]));
  return terms.slice(Math.max(0, index - REACH), index).findLast((word) => !describes(word));
}
