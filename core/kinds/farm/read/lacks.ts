import { categoryOf } from '../../../understand/nouns.ts';
import { KIND } from '../../../understand/other-kind.ts';
import { isEmoji } from '../../../understand/phrases.ts';
import type { Reading } from '../../../understand/reading.ts';
import type { Bilingual, Sense } from '../../../understand/sense.ts';
import { hasFrame, is, quote, sensesOf, type Term, thingOf } from '../../../understand/term.ts';
import { bare } from '../../../understand/tokens.ts';
import { FISH, VISITORS } from '../cast.ts';
import type { Placed } from './company.ts';
import { isFarming, isView } from './farming.ts';
import { FIXTURES, isCreature, isFish } from './species.ts';

const JUMPING: Bilingual = { en: 'jumping', vi: 'nhảy' };
const RIDING: Bilingual = { en: 'riding', vi: 'thú cưỡi' };
const BOSS: Bilingual = { en: 'boss', vi: 'trùm' };
const VEHICLES: Bilingual = { en: 'vehicles', vi: 'xe để lái' };
/** Ideas for a level whose words also tell of a farm's own water, weather and nights. */
const AT_HOME = ['water', 'wind', 'ice', 'darkness', 'chase'];
/** Parts of every farm that a maker might ask to be without. */
const ALWAYS = /^(fishing|rain|mining|crafting|visitor|pond|night|câu cá|mưa|ao|đêm|ban đêm)$/;
const ALWAYS_DRAWN = new Set(['tree', 'rock', ...Object.keys(FISH), ...VISITORS]);

/** Notes what belongs to other kinds of game, and what a farm cannot be without. */
export function noteFeatures(terms: readonly Term[], foesTerms: ReadonlySet<Term>, { notebook }: Reading): void {
  for (const [index, term] of terms.entries()) {
    if (term.talk || foesTerms.has(term)) continue;
    if (term.negated) {
      if (ALWAYS.test(term.phrase)) notebook.alwaysThere(term.text);
    } else if (is(term, 'other-kind')) notebook.otherKind(term.text);
    else if (is(term, 'kind') && !isView(term)) notebook.onlyOne(term.text, KIND);
    else if (/^(jump|nhảy)$/.test(term.phrase)) notebook.lacking(term.text, JUMPING);
    else if (term.sense.is === 'part' && term.sense.part === 'boss') notebook.lacking(term.text, BOSS);
    else if (
      /^(ride|cưỡi)$/.test(term.phrase) &&
      terms.slice(index + 1, index + 3).some((word) => isCreature(thingOf(word)))
    )
      notebook.lacking(term.text, RIDING);
    else if (sensesOf(term).some(isForeign)) notebook.leftOut(term.text);
  }
}

function isForeign(sense: Sense): boolean {
  if (sense.is === 'ability') return sense.ability !== 'sword' && !sense.faint && !sense.refuses;
  if (sense.is === 'idea') return !AT_HOME.includes(sense.idea) && !sense.faint && !sense.refuses;
  return sense.is === 'given' || (sense.is === 'goal' && sense.goal !== 'survive');
}

/** Notes what was refused by name and is on every farm all the same. */
export function noteRefused(all: readonly Placed[], { text, notebook }: Reading): void {
  for (const { id, phrase } of all) {
    const isCrops = is(phrase.head, 'part') && /^(crop|cây trồng)$/.test(phrase.head.phrase);
    if (phrase.negated && !phrase.head.talk && (ALWAYS_DRAWN.has(id) || isCrops))
      notebook.alwaysThere(quote(text, phrase));
  }
}

/** Notes what was asked for by name and has no place on a farm. */
export function noteUncast(uncast: readonly Placed[], { text, tongue, notebook }: Reading): void {
  for (const { id, phrase, governor, isDirect, mention } of uncast) {
    const { head, determiners, plural } = phrase;
    const isUnsure =
      tongue !== 'en' && (tongue === 'abroad' || (bare(head.text) === head.text && !head.text.includes(' ')));
    if (head.talk || isUnsure || isEmoji(head) || FIXTURES.has(id) || isFish(id)) continue;
    const about = quote(text, phrase);
    const isAsked =
      is(governor, 'with') ||
      hasFrame(governor, 'wish', 'hold', 'wear') ||
      isFarming(governor, 'given', 'keep', 'grow');
    if (categoryOf(id) === 'vehicle' && isAsked) notebook.lacking(about, VEHICLES);
    else if (hasFrame(governor, 'rescue') && isCreature(id)) notebook.leftOut(about);
    else if (!isAsked || isCreature(id)) continue;
    else if (id !== '') notebook.leftOut(about);
    else if (
      tongue === 'en' &&
      (determiners.some((word) => is(word, 'a')) || (plural && isDirect)) &&
      mention.slot !== 'aside'
    )
      notebook.unknownThing(about);
  }
}
