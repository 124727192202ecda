import { castMember } from '../../assemble/cast.ts';
import type { Strain } from '../../schema/catalogue/tower-defense.ts';
import { type Components, components } from '../../schema/components.ts';
import type { CastMember } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { GLOOM, KEEP, natureOf, USUAL_HEALTH } from './cast.ts';
import { HEALTH_SHARES, type Slot, sizesFor, slotsOf, wealthBefore } from './waves.ts';

/** Twice the invaders are this much more dangerous together, so that any count can be played. */
const CROWDING = 2 ** 0.25;
const ESCORT = 0.6;
const USUAL_WAVES = 5;
const BOSS_PURSE = 50;

export type Counts = Map<string, number>;

export function wavesOf({ cast }: Plan): number {
  return cast.find(({ id }) => id === KEEP)?.components.defence?.waves ?? USUAL_WAVES;
}

export function usualInvaders(plan: Plan, index: number, waves = wavesOf(plan)): number {
  return slotsOf(index, plan.levels.length, waves).reduce((sum, { size }) => sum + size, 0);
}

/** The armoured wear helmets and a swarm is small, as a horde's veterans and runts are. */
function guiseOf({ cast }: Plan, { id, name, art, role }: CastMember, strain: Strain): Components {
  if (role !== 'enemy' || (strain !== 'armoured' && strain !== 'swarming')) return {};
  const guise = strain === 'armoured' ? 'veterans' : 'runts';
  const look = { ...art, ...(strain === 'armoured' ? { hat: 'helmet' as const } : { build: 'tiny' as const }) };
  const member = castMember(`${guise}-${id}`, 'fixture', 'actor', { name, art: look }, {});
  const old = cast.find((other) => other.id === member.id);
  if (old) Object.assign(old, member);
  else cast.push(member);
  return { [guise]: { member: member.id } };
}

function strainOf({ components: { march } }: CastMember, otherwise: Strain): Strain {
  return !march || march.strain === 'mixed' ? otherwise : march.strain;
}

/** Who fills each slot: first those whose nature it is, and then whoever has most left. */
function fill(slots: readonly Slot[], sizes: readonly number[], invaders: CastMember[], counts: Counts): Counts[] {
  const left = new Map(counts);
  const room = [...sizes];
  const filled = slots.map((): Counts => new Map());
  const leftOf = ({ id }: CastMember): number => left.get(id) ?? 0;
  for (const isByNature of [true, false]) {
    for (const [index, { strain }] of slots.entries()) {
      const apt = invaders.filter((each) => !isByNature || strainOf(each, natureOf(each)) === strain);
      for (const invader of apt.toSorted((one, other) => leftOf(other) - leftOf(one))) {
        const taken = Math.min(leftOf(invader), room[index] ?? 0);
        if (taken === 0) continue;
        left.set(invader.id, leftOf(invader) - taken);
        room[index] = (room[index] ?? 0) - taken;
        filled[index]?.set(invader.id, taken);
      }
    }
  }
  return filled;
}

function percent(share: number): number {
  return Math.max(1, Math.min(20_000, Math.round(share * 100)));
}

/** Deals a map's enemies into its waves, and returns the components of each raid. */
export function raidsFor(plan: Plan, index: number, asked: Counts): Components[] {
  const waves = wavesOf(plan);
  const slots = slotsOf(index, plan.levels.length, waves);
  const invaders = plan.cast.filter(({ id, role }) => role === 'enemy' || id === GLOOM);
  const counts = new Map(invaders.map(({ id }) => [id, id === GLOOM ? 0 : (asked.get(id) ?? 0)]));
  const named = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const total = named < slots.length ? usualInvaders(plan, index) : named;
  counts.set(GLOOM, total - named);
  const sizes = sizesFor(slots, total);
  const boss = index === plan.levels.length - 1 ? plan.cast.find(({ role }) => role === 'boss') : undefined;
  const raids = fill(slots, sizes, invaders, counts).flatMap((groups, at) => {
    const [slot, size = 1] = [slots[at], sizes[at]];
    if (!slot) return [];
    const { wave, threat, purse } = slot;
    const together = threat * CROWDING ** Math.log2(size / slot.size) * (boss && wave === waves ? ESCORT : 1);
    return invaders.flatMap((invader) => {
      const [count, strain] = [groups.get(invader.id), strainOf(invader, slot.strain)];
      if (!count) return [];
      const raid = {
        wave,
        strain,
        healthPercent: percent((together * HEALTH_SHARES[strain]) / size / USUAL_HEALTH),
        harmTimes: Math.max(1, Math.round(slot.size / size / 1.5)),
        purseCoins: Math.round((purse * count) / size),
      };
      return components({ release: { member: invader.id, count }, raid, ...guiseOf(plan, invader, strain) });
    });
  });
  if (!boss) return raids;
  const strain = strainOf(boss, 'plain');
  const healthPercent = percent((HEALTH_SHARES[strain] * wealthBefore(waves)) / wealthBefore(USUAL_WAVES));
  const raid = { wave: waves, strain, healthPercent, purseCoins: BOSS_PURSE };
  return [...raids, components({ release: { member: boss.id, count: 1 }, raid })];
}
