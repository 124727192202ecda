import { byId } from '../../../edit/lookup.ts';
import { isMakers } from '../../../edit/set-by.ts';
import { components } from '../../../schema/components.ts';
import { type Change, type EditOf, Feel } from '../../../schema/edit.ts';
import type { CastMember, Game } from '../../../schema/game.ts';
import { heroAbilities } from '../../../summary.ts';
import { unarmedNote } from '../../action/notes.ts';
import type { Patch } from '../../kind.ts';
import { fitAbility } from '../../revise/ability.ts';
import { ABILITY_PARTS, FEELS } from '../cast.ts';
import { ATTACKS } from '../settle.ts';
import { keeperOf } from './roster.ts';

const AIR_JUMP_WORTH = 0.5;
/** With a lower jump than this, stomping wins no fight. */
const STOMPING_TILES = 2.5;

export function heroOf({ cast }: Game): CastMember {
  return byId(cast, 'hero');
}

export function setAbility(game: Game, { ability, has }: Omit<EditOf<'ability'>, 'op'>): Change {
  return fitAbility(game, ability, ABILITY_PARTS[ability], has);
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
    const ability = stomps ? 'stomp' : 'sword';
    setAbility(game, { ability, has: true });
    notes.push(unarmedNote(game.language, ability));
    if (!stomps) return;
  }
  for (const level of game.levels) level.actors = level.actors.filter(({ cast }) => cast !== 'crate');
  game.cast = game.cast.filter(({ id }) => id !== 'crate');
}
