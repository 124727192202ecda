import { wishOf as wishShowing } from '../../theme/cast.ts';
import { shotInWords, THROWS } from '../action/shot.ts';
import { isLively } from '../nouns.ts';
import type { Clause } from './clauses.ts';
import { BREAKS, has, is, SLIGHT, type Word } from './cue.ts';
import { ATTACKS } from './cues/weapons.ts';
import { foeBefore } from './features.ts';
import { wishOf } from './newcomers.ts';
import { pictureOf, whoIs } from './nouns.ts';
import { abilityOf, hearStrength, hearSupply } from './strength.ts';
import type { Talk } from './talk.ts';

const ATTACK_VERB = /^(fires?|firing|attacks?|attacking|swings?|casts?|đánh|danh|tấn công|tan cong)$/i;
const OFTEN = /^(often|frequently)$/i;
const HEARTS = /^(hearts?|(trái |trai )?tim)$/i;

/** "Fire" and "attack" are the hero's weapon before a word of speed or a missile. Nouns are not grouped yet. */
export function readAttackVerbs(typed: readonly Word[]): Word[] {
  const isArmed = typed.some((word) => isWeapon(word) || ATTACK_VERB.test(word.text));
  const words = typed.map(
    (word): Word => (isArmed && OFTEN.test(word.text) ? { ...word, is: 'quality', scale: 'speed', sign: 1 } : word),
  );
  return words.map((word, at) => {
    if (!ATTACK_VERB.test(word.text)) return word;
    const next = words
      .slice(at + 1)
      .find((each) => !is(each, ...SLIGHT, 'bit', 'much', 'too', 'number', 'percent', 'factor', 'as'));
    const sense = next?.term?.sense;
    const isVerb =
      at === 0 || is(words[at - 1], ...BREAKS, 'me', 'he', 'it', 'to', 'wish') || words[at - 1]?.member !== undefined;
    const isFired = /^fir/i.test(word.text) && isVerb && sense?.is === 'thing' && !isLively(sense.id);
    const isTimed = is(next, 'quality') && next?.scale === 'speed';
    return isFired || isTimed ? { ...ATTACKS, start: word.start, end: word.end, text: word.text } : word;
  });
}

/** Hears a clause about what is fired, or how often, fast or hard. Returns whether it was one. */
export function hearAttack(clause: Clause, talk: Talk): boolean {
  const { words } = clause;
  if (hearSupply(clause, talk)) return true;
  const weapon = words.find((word) => word.weapon) ?? words.find(isWeapon);
  if (!weapon || talk.scene.kind === 'farm' || has(words, 'label')) return false;
  return hearShot(clause, weapon, talk) || hearStrength(clause, weapon, talk) || hearCeaseFire(clause, weapon, talk);
}

function isWeapon(word: Word): boolean {
  return abilityOf(word) === 'shoot' || abilityOf(word) === 'sword';
}

function hearShot(clause: Clause, weapon: Word, talk: Talk): boolean {
  const { words } = clause;
  if (abilityOf(weapon) !== 'shoot' || has(words, 'remove', 'dislike', 'cant', 'quality', 'too')) return false;
  const at = words.indexOf(weapon);
  const leadOf = (word: Word): Word | undefined =>
    words.slice(0, words.indexOf(word)).findLast((each) => !is(each, ...SLIGHT));
  if (has(words.slice(0, at), 'not')) return false;
  const isSwapped =
    has(words, 'swap', 'instead-of', 'instead', 'be', 'as') &&
    (weapon.weapon === 'shots' || !is(weapon.term && leadOf(weapon), 'noun'));
  const missile = words.find((word) => {
    const lead = leadOf(word);
    const isThing = (pictureOf(word) && !word.role && word.member?.role !== 'hero') || HEARTS.test(word.text);
    if (!isThing || is(lead, 'instead-of', 'not') || /^(at|vào)$/i.test(lead?.text ?? '')) return false;
    const follows = lead !== undefined && isWeapon(lead) && !/ (at|down|hạ)$/i.test(lead.text);
    if (word.member && word.member.role !== 'pickup') return follows && THROWS.test(lead.term?.phrase ?? '');
    return follows || (isSwapped && (weapon.weapon === 'shots' || /laser/i.test(weapon.text)));
  });
  const worded = words
    .filter((word) => isWeapon(word) && !word.weapon && !is(leadOf(word), 'instead-of'))
    .map(({ text }) => shotInWords(text))
    .find(Boolean);
  if (!missile && !worded) return false;
  const foe = foeBefore(words, at, talk);
  const ousted = words.find((word) => word.member?.role === 'enemy' && is(leadOf(word), 'instead-of'));
  const pictured = HEARTS.test(missile?.text ?? '') ? 'heart' : missile ? undefined : worded;
  const wish = pictured ? wishShowing(pictured, talk.scene.language) : missile && wishOf(missile, 'pickup', talk);
  if (!wish) return false;
  const to = { art: wish.art, name: wish.name };
  if (foe) talk.hear(clause, { ask: 'shoots', who: foe, wanted: true, to });
  else if (ousted) talk.hear(clause, { ask: 'swap', who: whoIs(ousted), to });
  else if (isTarget(missile, words) && !words.some((word) => word.pointed))
    talk.hear(clause, { ask: 'add', role: 'enemy', wish: to });
  else talk.hear(clause, { ask: 'shot', to });
  return true;
}

/** "I want to shoot zombies" asks for enemies, unless they are thrown, aimed or to replace the bullets. */
function isTarget(noun: Word | undefined, words: readonly Word[]): boolean {
  const isAmmunition = (word: Word): boolean =>
    word.weapon !== undefined || THROWS.test(word.term?.phrase ?? '') || /^(at|vào)$/i.test(word.text);
  return (
    noun !== undefined && isLively(pictureOf(noun)) && !words.some(isAmmunition) && !has(words, 'instead', 'instead-of')
  );
}

/** "No bullets" is about those that hurt. Whatever else is wanted of shots cannot be done. */
function hearCeaseFire(clause: Clause, weapon: Word, talk: Talk): boolean {
  const { words } = clause;
  const isPainted = is(words[words.indexOf(weapon) - 1], 'style') && /^lasers?$/i.test(weapon.text);
  if ((!weapon.weapon && !isPainted) || has(words, 'noun')) return false;
  if (weapon.weapon === 'shots' && has(words, 'remove', 'not') && !has(words, 'quality', 'cant'))
    talk.hear(clause, { ask: 'shoots', who: { role: 'enemy' }, wanted: false });
  else if (
    has(words, 'quality', 'style', 'unknown', 'number', 'swap', 'feature') &&
    talk.scene.abilities.includes('shoot')
  )
    talk.hear(clause, { ask: 'unsupported' }, isPainted || has(words, 'wish', 'swap', 'add') ? 'command' : 'vague');
  else return false;
  return true;
}
