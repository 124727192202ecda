import type { Ability } from '../../schema/vocabulary.ts';
import { readAmount } from './amounts.ts';
import type { Clause } from './clauses.ts';
import { has, is, type Word } from './cue.ts';
import { directionOf, type Leaning, leaningOf } from './leaning.ts';
import { whoIs } from './nouns.ts';
import type { RequestOf } from './request.ts';
import { HERO, type Talk } from './talk.ts';

const BETTER = /^(better|improve|boost|upgrade|nâng cấp)$/i;

/** Hears how often, how fast, how far or how hard a weapon hits. */
export function hearStrength(clause: Clause, weapon: Word, talk: Talk): boolean {
  const { words } = clause;
  // "Faster bats that shoot" and "a sword and more speed" say nothing of the weapon.
  const isGiven = has(words, 'add', 'with') || words.some(({ text }) => /^(that|which|who)$/i.test(text));
  const of = isGiven && !weapon.weapon ? undefined : numberMeant(words, weapon, talk);
  if (!of) return false;
  const quality = words.findLast((word) => is(word, 'quality'));
  const trouble = words.find((word) => is(word, 'trouble'));
  const leaning: Leaning | undefined = quality
    ? leaningOf(quality, words, talk)
    : trouble
      ? { sign: -1, force: 'complaint' }
      : directionOf(words, weapon, talk);
  const turn = weapon.weapon === 'pause' && quality?.scale !== 'speed' ? -1 : 1;
  const sign = weapon.sign ?? (leaning?.sign || Number(of === 'damage' && !has(words, 'factor'))) * turn;
  const amount = readAmount(words, sign, leaning?.force === 'complaint');
  if (!amount) return false;
  const named = words.find((word) => is(word, 'noun') && (word.member ?? word.role));
  const isMine = words.some(({ text }) => /^(my|his|her)\b/i.test(text)) || (has(words, 'me', 'he') && !trouble);
  // Nobody complains that their own shots are too many or too fast.
  const isTheirs = has(words, 'them') || (!isMine && weapon.weapon === 'shots' && sign < 0);
  const who = named ? whoIs(named) : isTheirs ? {} : HERO;
  const by = abilityOf(words.find((word) => !word.weapon && abilityOf(word)));
  talk.hear(clause, { ask: 'attack', of, who, amount, ...(by && { by }) }, leaning?.force ?? 'command');
  return true;
}

function numberMeant(words: readonly Word[], weapon: Word, { scene }: Talk): RequestOf<'attack'>['of'] | undefined {
  const [quality, measure] = [words.findLast((word) => is(word, 'quality')), words.find((word) => is(word, 'measure'))];
  const scale = quality?.scale ?? measure?.scale;
  const at = words.indexOf(weapon);
  const isHad =
    scene.abilities.some((ability) => ability === abilityOf(weapon)) || scene.cast.some(({ role }) => role === 'tower');
  if (weapon.weapon === 'range' || (isHad && scale === 'length' && weapon.weapon !== 'pause')) return 'range';
  if (weapon.weapon === 'damage' || scale === 'power' || (isHad && BETTER.test(words[at - 1]?.text ?? '')))
    return 'damage';
  if (scale === 'speed') return weapon.weapon === 'shots' ? 'speed' : 'rate';
  if (weapon.weapon === 'rate' || weapon.weapon === 'pause' || (scale === 'count' && !measure)) return 'rate';
  const isDirected = weapon.weapon
    ? has(words, 'direction', 'factor', 'trouble')
    : is(words[at + 1], 'direction', 'too');
  return !scale && isDirected ? 'rate' : undefined;
}

export function abilityOf(word: Word | undefined): Ability | undefined {
  return word?.feature?.ask === 'ability' ? word.feature.value : undefined;
}

/** "More bombs" and "dash more often", from a hero who has them already. */
export function hearSupply(clause: Clause, talk: Talk): boolean {
  const { words } = clause;
  const gear = words.find((word) => abilityOf(word) === 'bomb' || abilityOf(word) === 'dash');
  const by = abilityOf(gear);
  if (!gear || !by || !talk.scene.abilities.includes(by) || has(words, 'noun', 'not', 'remove')) return false;
  const often = words.find(
    (word) => is(word, 'quality') && word.scale === 'speed' && / (often|frequently|hơn)$/.test(word.text),
  );
  const lead = words[words.indexOf(gear) - 1];
  const sign = often?.sign ?? (is(lead, 'direction') && by === 'bomb' ? lead?.sign : undefined);
  const amount = sign && readAmount(words, sign, false);
  if (amount) talk.hear(clause, { ask: 'attack', of: often ? 'rate' : 'stock', who: HERO, by, amount });
  return Boolean(amount);
}
