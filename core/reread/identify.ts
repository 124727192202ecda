import { type Evidence, leadOf, type Noun } from '../understand/evidence.ts';
import { isLively } from '../understand/nouns.ts';
import { ADJECTIVES, is, type Term, thingOf } from '../understand/term.ts';
import { overlaps } from '../understand/tokens.ts';
import type { CastField, Claim } from './claims.ts';
import { openWords } from './open-words.ts';
import { type Picture, pictureOf } from './picture.ts';
import { covers } from './spans.ts';

/** Who a claim is about. */
export interface Identity {
  claim: Claim<CastField>;
  /** The noun that the phrasebook has for them. */
  noun?: Noun;
  /** Set where the model knows better than the phrasebook what they look like. */
  picture?: Picture;
  /** The whole quote tells who they are, so its words ask for nothing else. */
  isDescribed?: boolean;
}

/** Nouns that a description can narrow. "A horse with a horn" is a unicorn, but a fox is a fox whatever it has. */
const GENERAL =
  /^(bird|fish|bear|horse|cat|lizard|bug|beetle|monkey|sauropod|t-rex|monster|man|woman|boy|girl|child|baby|king|queen|old-.*|grand.*)$/;

export function identify(claim: Claim<CastField>, evidence: Evidence): Identity {
  const meant = claim.picture;
  const lookalike = meant ? undefined : pictureOf(claim.like);
  const picture = meant ?? (lookalike && { ...lookalike, standIn: true });
  const inside = evidence.nouns.filter((noun) => overlaps(claim, noun.phrase.head));
  const isMeant = (word: Term | undefined): boolean =>
    word?.phrase === String(claim.is).toLowerCase() || (meant !== undefined && thingOf(word) === meant.art.id);
  const same = inside.find(({ phrase }) => isMeant(phrase.head) || isMeant(phrase.outfit));
  if (same) {
    const isUnlisted = is(same.phrase.head, 'unknown') || isUnlistedKind(same, evidence);
    return { claim, noun: same, picture: isUnlisted ? picture : undefined, isDescribed: same.isDescribed };
  }

  const main = inside.find(({ cast }) => cast?.field === claim.field.name) ?? inside[0];
  const isMain = (word: Term): boolean =>
    word === main?.phrase.head || ((main?.phrase.words.includes(word) ?? false) && is(word, ...ADJECTIVES));
  // "In the forest" tells where a fox is, not that it is a wolf. But "a haunted house" may tell who lives there.
  const isSetting = (word: Term): boolean =>
    (main !== undefined || claim.field.part !== 'enemy') &&
    is(leadOf(word, evidence.terms), 'in') &&
    evidence.facts.some((fact) => covers(fact, word));
  const more = openWords(claim, evidence).filter((word) => !isMain(word) && !isSetting(word));
  // One stray word beside a plain name is more likely a mistranslation than a riddle.
  const isNamed =
    main !== undefined &&
    main === inside[0] &&
    isExact(main, claim, evidence) &&
    (main.hold === 'firm' || more.length < 2);
  if (picture && more.length > 0 && !isNamed) return { claim, picture, isDescribed: true };
  return { claim, noun: main, picture: main && isOpen(main, evidence) ? picture : undefined };
}

/** The maker named it for this very part, by a word that leaves no room for another picture. */
function isExact(noun: Noun, { field }: Claim, evidence: Evidence): boolean {
  const { head } = noun.phrase;
  const id = thingOf(head);
  const isSpelt = evidence.reading.tongue !== 'vi' || head.text.toLowerCase() === head.phrase;
  const isPlain = noun.isSure && isSpelt && !head.possessive && !isUnlistedKind(noun, evidence);
  return (
    isPlain && noun.cast?.field === field.name && (noun.hold === 'firm' || isLively(id)) && !GENERAL.test(id ?? '')
  );
}

/** An English word with a listed relative is already as well drawn as it can be. */
function isOpen({ isSure, isDescribed, phrase: { head } }: Noun, { reading }: Evidence): boolean {
  return !isSure && (reading.tongue !== 'en' || isDescribed || head.guessed || !is(head, 'thing'));
}

/** Vietnamese names a kind by a word after the noun, as in cá trê. */
function isUnlistedKind({ phrase }: Noun, { reading }: Evidence): boolean {
  return reading.tongue === 'vi' && phrase.words.some((word) => is(word, 'unknown'));
}
