import { byId } from '../../../edit/lookup.ts';
import { isMakers } from '../../../edit/set-by.ts';
import type { Change, Feel } from '../../../schema/edit.ts';
import type { Ability } from '../../../schema/vocabulary.ts';
import { heroAbilities } from '../../../summary.ts';
import type { Patch } from '../../kind.ts';
import { fitAbility } from '../../revise/ability.ts';
import { noSuchAbilityNote, notInThisKindNote, unarmedNote } from '../notes.ts';
import { needsAttack } from '../settle.ts';
import type { ActionStyle } from '../style.ts';

/** How many times as long as usual the hero takes to reach full speed. */
const SLUGGISHNESS: Record<Feel, number> = { usual: 1, snappy: 0.4, heavy: 2.4, floaty: 4 };
/** The same for the rise of a jump, where the hero runs by itself. Each still clears what the usual one does. */
const HANG: Record<Feel, number> = { usual: 1, snappy: 0.95, heavy: 0.9, floaty: 1.15 };

export function setAbility(style: ActionStyle, { game, notes }: Patch, ability: Ability, has: boolean): Change[] {
  const chosen = style.abilities[ability];
  if (chosen) return [fitAbility(game, ability, chosen, has)];
  if (has) notes.push(noSuchAbilityNote(game.language, ability));
  return [];
}

/** A hero with no attack left gets one that the maker has not refused, if there is such a one. */
export function armHero(style: ActionStyle, patch: Patch): void {
  const { game, notes } = patch;
  if (!needsAttack(style, game.cast) || heroAbilities(game).some((ability) => style.attacks.includes(ability))) return;
  const attack = style.attacks.find((each) => !isMakers(game, `abilities.${each}`)) ?? style.attacks[0];
  if (!attack) return;
  setAbility(style, patch, attack, true);
  notes.push(unarmedNote(game.language, attack));
}

export function setFeel(style: ActionStyle, { game, notes }: Patch, to: Feel): Change[] {
  const hero = byId(game.cast, 'hero');
  const [own, fresh] = [hero.components, style.hero(hero, game.difficulty).components];
  const [steer, usual] = [own.steer ?? own.run, fresh.steer ?? fresh.run];
  if (!steer || !usual) {
    if (own.jump && fresh.jump) return setHang(own.jump, fresh.jump.riseTicks, to);
    notes.push(notInThisKindNote(game.language, { en: 'another feel', vi: 'cảm giác điều khiển khác' }[game.language]));
    return [];
  }
  const ticksOf = (feel: Feel): number => Math.max(1, Math.round(usual.startTicks * SLUGGISHNESS[feel]));
  const from = (Object.keys(SLUGGISHNESS) as Feel[]).find((feel) => ticksOf(feel) === steer.startTicks) ?? 'usual';
  steer.startTicks = ticksOf(to);
  return [{ what: 'feel', from, to }];
}

function setHang(jump: { riseTicks: number }, usualTicks: number, to: Feel): Change[] {
  const ticksOf = (feel: Feel): number => Math.round(usualTicks * HANG[feel]);
  const from = (Object.keys(HANG) as Feel[]).find((feel) => ticksOf(feel) === jump.riseTicks) ?? 'usual';
  jump.riseTicks = ticksOf(to);
  return [{ what: 'feel', from, to }];
}
