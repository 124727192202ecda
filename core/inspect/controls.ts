import { memoise } from '../../assets-gen/memoise.ts';
import { createRandom } from '../../assets-gen/random.ts';
import { shotName, shotOf } from '../edit/fires.ts';
import { declared, type Parameter, valueIn } from '../edit/numbers.ts';
import { wayOf, waysOpenTo } from '../edit/ways.ts';
import { KINDS } from '../kinds/index.ts';
import type { Wish } from '../schema/brief-base.ts';
import { ComponentName, type Components, granting } from '../schema/components.ts';
import type { CastMember, Game } from '../schema/game.ts';
import type { Art } from '../schema/vocabulary.ts';
import { ALLOWED } from '../suggest/choices.ts';
import { heroAbilities } from '../summary.ts';
import { rankOf, shownParameters, suits } from './shown.ts';
import { stopsOf } from './stops.ts';

/**
 * One slider, switch or choice. Its `key` is `<component>.<parameter>`, `ability.<ability>`, `shoots`, `shot` or `way`.
 * Those that are not `foremost` are folded away.
 */
export type Control = { key: string; foremost: boolean } & (
  | { sort: 'slider'; value: number; usual: number; stops: number[] }
  | { sort: 'switch'; value: boolean }
  | { sort: 'choice'; value: string; choices: string[] }
  | { sort: 'picture'; value: Wish | null; art: Art }
);

/** Whoever has few has nothing folded away. */
const FEW = 3;

/** `parts` are the member's components, or those of one of its placed actors. */
export function controlsOf(game: Game, member: CastMember, parts: Components): Control[] {
  const usual = KINDS[game.kind].usual(game, member);
  const dials = ComponentName.options
    .filter((component) => parts[component])
    .flatMap(shownParameters)
    .filter((each) => suits(member.role, each))
    .toSorted((a, b) => (rankOf(a) ?? Number.MAX_SAFE_INTEGER) - (rankOf(b) ?? Number.MAX_SAFE_INTEGER))
    .map((each) => dialOf(each, parts, usual));
  const guns = granting(parts, 'shoot');
  const isOfGun = ({ key }: Control): boolean => guns.some((gun) => key.startsWith(`${gun}.`));
  const all = [
    ...dials.filter((dial) => dial.foremost && !isOfGun(dial)),
    ...weaponsOf(game, member),
    ...shotsOf(game, member),
    ...dials.filter((dial) => dial.foremost && isOfGun(dial)),
    ...waysOf({ ...member, components: parts }),
    ...dials.filter(({ foremost }) => !foremost),
  ];
  return all.length > FEW ? all : all.map((control) => ({ ...control, foremost: true }));
}

function dialOf(number: Parameter, parts: Components, usualParts: Components): Control {
  const { component, parameter } = number;
  const schema = declared(number);
  const value = valueIn({ components: parts }, number);
  const named = { key: `${component}.${parameter}`, foremost: rankOf(number) !== undefined };
  if (typeof value === 'boolean') return { ...named, sort: 'switch', value };
  if (typeof value === 'string') return { ...named, sort: 'choice', value, choices: (schema.enum ?? []).map(String) };
  const usual = Number(valueIn({ components: usualParts }, number) ?? schema.default);
  return { ...named, sort: 'slider', value: Number(value), usual, stops: stopsOf(number, Number(value), usual) };
}

function shotsOf(game: Game, member: CastMember): Control[] {
  const shot = member.role === 'fixture' ? undefined : shotOf(game, member);
  if (!shot) return [];
  return [
    {
      key: 'shot',
      foremost: true,
      sort: 'picture',
      art: shot.art,
      value: shotName(shot) ? { art: shot.art, name: shot.name } : null,
    },
  ];
}

function waysOf(member: CastMember): Control[] {
  const choices = waysOpenTo(member);
  return choices.length > 0 ? [{ key: 'way', foremost: true, sort: 'choice', value: wayOf(member), choices }] : [];
}

function weaponsOf(game: Game, { id, role, components }: CastMember): Control[] {
  if (role === 'hero') {
    const had = heroAbilities(game);
    return ALLOWED[game.kind].abilities.map((ability) => ({
      key: `ability.${ability}`,
      foremost: true,
      sort: 'switch',
      value: had.includes(ability),
    }));
  }
  // Those who cannot be fought do not fight.
  const canShoot = (role === 'enemy' || role === 'boss') && components.health !== undefined && canArm(game, id);
  return canShoot
    ? [{ key: 'shoots', foremost: true, sort: 'switch', value: granting(components, 'shoot').length > 0 }]
    : [];
}

/** Whether the kind has a gun for its enemies, found by asking for one. */
const canArm: (game: Game, cast: string) => boolean = memoise(
  20,
  (game: Game, cast: string) => {
    const trial = { game: structuredClone(game), notes: [], random: createRandom(game.seed) };
    return KINDS[game.kind].revise(trial, { op: 'shoots', cast, has: true }).length > 0;
  },
  ({ kind }) => kind,
);
