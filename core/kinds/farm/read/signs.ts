import { HOSTILE } from '../../../understand/clause.ts';
import { categoryOf } from '../../../understand/nouns.ts';
import {
  ADJECTIVES,
  DETERMINERS,
  hasFrame,
  is,
  isDeed,
  sensesOf,
  type Term,
  thingOf,
} from '../../../understand/term.ts';
import { isFarming, isGround, isView } from './farming.ts';
import { isCreature, isProduce, LIVESTOCK, VERMIN } from './species.ts';

/** How much each sign counts for a farm, or against it. A sign counts once, however often it is given. */
const WEIGHTS = {
  refused: -100,
  named: 20,
  farm: 7,
  grows: 4,
  stockedGarden: 3.5,
  keeps: 3,
  garden: 2,
  tends: 2,
  onFarm: 1.5,
  infested: 1.5,
  works: 1,
  farmer: 1,
  stocked: 1,
  pastime: 1,
  inventory: 1.5,
  inGarden: 0.5,
  equipped: 0.5,
  idleFarmer: 0.5,
  otherKind: -5,
  jumps: -2.5,
  avoids: -1.5,
  gathers: -1.5,
  rescues: -1,
  roams: -1,
  fights: -1,
  hasMoves: -1,
};
type Sign = keyof typeof WEIGHTS;

/** A word, and what is around it. */
interface Spot {
  term: Term;
  index: number;
  terms: readonly Term[];
  object: Term | undefined;
  /** It tells of the maker's life, and the game is about something else. */
  isAside: boolean;
  /** The sentence names produce or livestock. */
  hasStock: boolean;
}

const REACH = 6;
const JUMPS =
  /^(jump|hop|leap|leapt|bounce|nhảy|nhảy nhót|nhảy qua|salta|saltar|saute|springt|hüpft|pula|跳|ジャンプ)$/;
const VERB_LAST = /[\p{sc=Hangul}\p{sc=Hiragana}]$/u;
const LIKES = /like|love|adore|enjoy|thích|mê|yêu/;
const TILLED = /^(plot|patch|coop|luống|giàn|chuồng|mảnh đất)$/;
const LAMENTS = /^away|shame|without|but for|tội|pity|too bad|khổ|ngặt|if |problem|trouble|plagued|deal/;

/** Above zero, the sentence has more of a farm in it than of any other game. */
export function leaningToFarm(terms: readonly Term[]): number {
  const ids = terms.flatMap((term) => (term.negated ? [] : (thingOf(term) ?? [])));
  const [hasProduce, herds] = [ids.some(isProduce), new Set(ids.filter((id) => LIVESTOCK.has(id))).size];
  const hasOtherTopic = terms.some((term) => !term.talk && !term.negated && isOtherTopic(term));
  const signs = new Set(
    terms.flatMap((term, index): Sign | [] => {
      if (term.negated)
        return isFarming(term, 'game', 'farm') && is(leadOf(terms, index), 'not', 'instead') ? 'refused' : [];
      const object = objectOf(terms, index);
      const spot = {
        term,
        index,
        terms,
        object,
        isAside: hasOtherTopic && term.talk === true,
        hasStock: hasProduce || herds > 0,
      };
      return (term.implies?.is === 'farming' ? signFor(spot) : signAgainst(spot)) ?? [];
    }),
  );
  // "Chỉ trồng trọt, không chăn nuôi" refuses only a part of it.
  if (signs.has('named')) signs.delete('refused');
  const isIdle = !terms.some(
    (term) => is(term, 'verb') && !hasFrame(term, 'wish', 'be', 'become', 'unknown', ...HOSTILE),
  );
  if (isIdle && isInventory(terms)) signs.add('inventory');
  if (signs.has('farmer') && isIdle) signs.add('idleFarmer');
  const isTilled = (['garden', 'stockedGarden', 'works', 'farmer'] as const).some((sign) => signs.has(sign));
  const hasPests = terms.some((term) => term.plural && !term.negated && VERMIN.has(thingOf(term) ?? ''));
  if (isTilled && hasProduce && hasPests && !signs.has('gathers') && !signs.has('jumps')) signs.add('infested');
  if (herds + Number(hasProduce) > 1) signs.add('stocked');
  return [...signs].reduce((sum, sign) => sum + WEIGHTS[sign], 0);
}

/** Korean and Japanese put it before the verb. */
function objectOf(terms: readonly Term[], index: number): Term | undefined {
  const isCore = (word: Term): boolean => !is(word, ...DETERMINERS, ...ADJECTIVES, 'filler');
  const after = terms.slice(index + 1, index + REACH).find(isCore);
  const isVerbLast = VERB_LAST.test(terms[index]?.text ?? '') && !is(after, 'thing');
  return isVerbLast ? terms.slice(Math.max(0, index - 2), index).findLast(isCore) : after;
}

/** A list of crops and herds with nobody in it to play: "pigs, ducks and some corn". */
function isInventory(terms: readonly Term[]): boolean {
  const things = terms.filter((term) => is(term, 'thing') && !term.negated);
  const stock = things.filter((term) => isProduce(thingOf(term) ?? '') || LIVESTOCK.has(thingOf(term) ?? ''));
  const [first] = things;
  if (!first || stock[0] !== first) return false;
  const herds = new Set(stock.map(thingOf).filter((id) => LIVESTOCK.has(id ?? ''))).size;
  const isHerd = first.plural || is(terms[terms.indexOf(first) - 1], 'many');
  return (isHerd && new Set(stock.map(thingOf)).size > 1) || (herds > 1 && stock.length > 2);
}

function isOtherTopic(term: Term): boolean {
  const id = thingOf(term) ?? '';
  return (
    (isDeed(term) && !term.implies) ||
    JUMPS.test(term.phrase) ||
    (isCreature(id) && !term.plural && !LIVESTOCK.has(id) && !VERMIN.has(id))
  );
}

function signFor(spot: Spot): Sign | undefined {
  const { term, object, isAside } = spot;
  const id = thingOf(object) ?? '';
  const isFarmed = LIVESTOCK.has(id) || isProduce(id) || isFarming(object, 'chore') || isGround(object);
  if (isFarming(term, 'game')) return isAside ? 'garden' : 'named';
  if (isGround(term)) return signOfGround(spot);
  if (isFarming(term, 'grow')) return signOfGrowing(spot);
  if (isFarming(term, 'given'))
    return /^(seed|watering can|sprinkler|market|hạt giống|fishing|câu cá)$/.test(term.phrase) ? 'equipped' : undefined;
  if (isAside) return isFarmed ? 'pastime' : undefined;
  if (isFarming(term, 'keep')) {
    const isBred = /^(raise|rear|breed|nuôi)$/.test(term.phrase) && categoryOf(id) === 'animal';
    const isGuarding =
      spot.hasStock &&
      spot.terms.slice(spot.index, spot.index + REACH).some(({ phrase }) => /^(off|away|out|at bay)( |$)/.test(phrase));
    return isFarmed ? 'keeps' : isGuarding ? 'tends' : isBred ? 'garden' : undefined;
  }
  if (is(term, 'thing')) return 'farmer';
  if (is(term, 'part')) return /^(plant|veg.*|rau.*|cây cối|produce)$/.test(term.phrase) ? 'inGarden' : 'garden';
  // Anyone may harvest or feed on their way, but only a farmer waters, milks or sells.
  const isPassing = /^(harvest|feed|fed|thu hoạch|récolte|récolter)$/.test(term.phrase);
  return !isPassing && (isFarmed || spot.hasStock) ? 'tends' : 'works';
}

function signAgainst({ term, object, terms, index }: Spot): Sign | undefined {
  if (term.talk) return undefined;
  // A farm is seen from above, so saying so counts for no other game.
  if (is(term, 'other-kind') || (term.sense.is === 'kind' && !isView(term))) return 'otherKind';
  if (JUMPS.test(term.phrase)) return 'jumps';
  if (hasFrame(term, 'avoid')) return LAMENTS.test(term.phrase) ? undefined : 'avoids';
  const subject = terms[index - 1];
  // Crows that fly in and eat the corn are not who is played.
  const isCrowd = isCreature(thingOf(subject)) && (subject?.plural === true || is(terms[index - 2], 'many'));
  if (hasFrame(term, 'collect')) {
    if (
      term.phrase === 'ăn' &&
      isCreature(thingOf(subject)) &&
      leadOf(terms, index - 1)?.phrase === 'cho' &&
      !is(object, 'thing')
    )
      return 'works';
    const isRaid =
      isCrowd ||
      (terms.slice(Math.max(0, index - 2), index).some((word) => VERMIN.has(thingOf(word) ?? '')) &&
        terms.slice(0, index).some((word) => isFarming(word, 'garden', 'farm')));
    return is(object, 'thing', 'unknown') && !isRaid && !/^(earn|kiếm|pick)$/.test(term.phrase) ? 'gathers' : undefined;
  }
  if (isCrowd) return undefined;
  if (hasFrame(term, 'rescue')) return isCreature(thingOf(object)) ? 'rescues' : undefined;
  if (hasFrame(term, 'move')) return /^(live|sống|come|sleep|ngủ|wait|chờ)$/.test(term.phrase) ? undefined : 'roams';
  if (hasFrame(term, 'fight')) return /shoo|scare|xua|keep|put up|ward|deter/.test(term.phrase) ? undefined : 'fights';
  return sensesOf(term).some((sense) => ['ability', 'idea', 'feel'].includes(sense.is)) ? 'hasMoves' : undefined;
}

/** "A farm with goats" asks for one, where "on a farm" and "a farm cat" may only set the scene. */
function signOfGround({ term, index, terms, object, isAside, hasStock }: Spot): Sign | undefined {
  const [lead, previous, next] = [leadOf(terms, index), terms[index - 1], terms[index + 1]];
  const isWorked = isFarming(lead, 'keep', 'grow', 'chore');
  const isSetting =
    is(lead, 'in', 'to', 'from', 'over') ||
    (is(terms[index - 3], 'in') && is(terms[index - 2], ...DETERMINERS)) ||
    hasFrame(lead, 'move', 'avoid', 'rescue', 'reach', 'attack', 'fight') ||
    (/^(farm|garden)$/.test(term.phrase) && (isCreature(thingOf(next)) || hasFrame(lead, 'collect')) && !isWorked);
  if (isFarming(term, 'farm')) return isSetting ? 'onFarm' : isAside ? 'garden' : 'farm';
  const isStocked = [previous, object]
    .map((word) => thingOf(word) ?? '')
    .some((id) => isProduce(id) || LIVESTOCK.has(id));
  if (isFarming(term, 'plot'))
    return (isStocked || (hasStock && TILLED.test(term.phrase))) && !isSetting && !isAside ? 'garden' : undefined;
  if (isSetting && isProduce(thingOf(previous) ?? '') && term.phrase === 'garden') return 'onFarm';
  // "She likes her garden" and "every garden has a dog" only tell of one.
  const isTold =
    (hasFrame(lead, 'wish') && LIKES.test(lead?.phrase ?? '')) || /^(every|each)$/.test(previous?.phrase ?? '');
  if (isSetting || isAside || isTold) return 'inGarden';
  return isStocked ? 'stockedGarden' : 'garden';
}

/** A hero who "grows wings" or "grows when he eats" is no farmer. */
function signOfGrowing({ term, object, isAside, hasStock, terms, index }: Spot): Sign | undefined {
  if (/^(wing|tail|segment|leg|beard|horn|bomb|trap|mine|flag)$/.test(object?.phrase ?? '')) return undefined;
  // Without its accent, trồng is also "in", and cấy a tree.
  if (/^(trong|cay)$/i.test(term.text) && !isProduce(thingOf(object) ?? '') && !is(object, 'part')) return undefined;
  const isCrop = is(object, 'thing', 'part', 'unknown', 'them') || object?.implies?.is === 'farming';
  if (isCrop) return isAside ? 'garden' : 'grows';
  const isProduceGrowing =
    hasStock && (is(terms[index - 1], 'to') || (/ing$/.test(term.text) && isProduce(thingOf(terms[index - 1]) ?? '')));
  return isProduceGrowing ? 'keeps' : /^(trồng|cày|gieo|sow|plant)/.test(term.phrase) ? 'garden' : undefined;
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
