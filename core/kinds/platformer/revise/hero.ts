import { onOff } from '../../../edit/changes.ts';
import { byId } from '../../../edit/lookup.ts';
import { forget, isMakers } from '../../../edit/set-by.ts';
import { type ComponentName, components } from '../../../schema/components.ts';
import { type Change, type EditOf, Feel } from '../../../schema/edit.ts';
import type { CastMember, Game } from '../../../schema/game.ts';
import { heroAbilities } from '../../../summary.ts';
import type { Patch } from '../../kind.ts';
import { ABILITY_PARTS, FEELS } from '../cast.ts';
import { ATTACKS, UNARMED } from '../settle.ts';
import { stompNote } from './notes.ts';
import { keeperOf } from './roster.ts';

const AIR_JUMP_WORTH = 0.5;
/** With a lower jump than this, stomping wins no fight. */
const STOMPING_TILES = 2.5;

export function heroOf({ cast }: Game): CastMember {
  return byId(cast, 'hero');
}

export function setAbility(game: Game, { ability, has }: Omit<EditOf<'ability'>, 'op'>): Change {
  const parts = heroOf(game).components;
  const had = heroAbilities(game).includes(ability);
  if (has !== had) {
    const own = components(ABILITY_PARTS[ability]);
    if (ability === 'double-jump' && parts.jump) parts.jump.airJumps = Number(has);
    for (const component of Object.keys(own) as ComponentName[]) {
      delete parts[component];
      forget(game, `cast.hero.${component}`);
    }
    if (has) Object.assign(parts, own);
  }
  return { what: `abilities.${ability}`, from: onOff(had), to: onOff(has) };
}

function feelOf({ components: { jump } }: CastMember): Feel {
  const distance = (feel: Feel): number => Math.abs(FEELS[feel].riseTicks - (jump?.riseTicks ?? 0));
  return Feel.options.reduce((best, feel) => (distance(feel) < distance(best) ? feel : best));
}

export function setFeel(game: Game, to: Feel): Change {
  const hero = heroOf(game);
  const { run, jump } = hero.components;
  const from = feelOf(hero);
  if (run && jump && to !== from) {
    if (!isMakers(game, 'cast.hero.run.speed')) run.speed = FEELS[to].speed;
    run.startTicks = FEELS[to].startTicks;
    jump.riseTicks = FEELS[to].riseTicks;
  }
  return { what: 'feel', from, to };
}

/** The same hero with the speed and jump that levels are designed for. */
export function usualHero(hero: CastMember): CastMember {
  const { speed, startTicks, riseTicks } = FEELS[feelOf(hero)];
  const airJumps = Math.min(1, hero.components.jump?.airJumps ?? 0);
  const usual = components({ run: { speed, startTicks }, jump: { riseTicks, airJumps } });
  return { ...hero, components: { ...hero.components, ...usual } };
}

/** In tiles, with what a player can count on from each jump in the air. */
export function highestJump({ components: { jump } }: CastMember): number {
  return jump ? jump.heightTiles * (1 + jump.airJumps * AIR_JUMP_WORTH) : 0;
}

/** A hero who has a fight to win gets an attack, and one who cannot break crates meets none. */
export function armHero({ game, notes }: Patch): void {
  const abilities = heroAbilities(game);
  if (abilities.some((ability) => ability !== 'stomp' && ATTACKS.includes(ability))) return;
  const mustFight = game.goal === 'defeat' || game.levels.some((level) => keeperOf(level)?.cast === 'boss');
  const couldStomp = highestJump(heroOf(game)) >= STOMPING_TILES;
  if (mustFight && !(couldStomp && abilities.includes('stomp'))) {
    const stomps = couldStomp && isMakers(game, 'abilities.sword') && !isMakers(game, 'abilities.stomp');
    setAbility(game, { ability: stomps ? 'stomp' : 'sword', has: true });
    notes.push(stomps ? stompNote(game.language) : UNARMED[game.language]);
    if (!stomps) return;
  }
  for (const level of game.levels) level.actors = level.actors.filter(({ cast }) => cast !== 'crate');
  game.cast = game.cast.filter(({ id }) => id !== 'crate');
}
