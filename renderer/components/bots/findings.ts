import type { Go, Mishap, Skill } from '../../../core/schema/verdict.ts';
import type { LevelReport } from '../../../core/studio/playtester.ts';
import type { Culprit } from '../../../core/tune/culprits.ts';

export const SKILLS: readonly Skill[] = ['novice', 'average', 'expert'];

/** Mishaps of one bot this close together, in level pixels, share a pin. */
const SAME_SPOT = 28;

export type Harm = 'down' | 'hurt' | 'stuck';

export interface Spot {
  bot: Skill;
  harm: Harm;
  x: number;
  y: number;
  count: number;
  /** Their ids. */
  culprits: string[];
}

export interface Trouble {
  culprit: Culprit;
  deaths: number;
  hurts: number;
}

/** Minutes and seconds. */
export function clock(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export function goesOf({ goes }: LevelReport, skill: Skill): Go[] {
  return goes.filter(({ bot }) => bot === skill);
}

/** `seconds` is the mean of the wins, if there are any. */
export function scoreOf(goes: readonly Go[]): { won: number; tries: number; seconds: number | null } {
  const wins = goes.filter(({ ending }) => ending === 'won');
  const total = wins.reduce((sum, { seconds }) => sum + seconds, 0);
  return { won: wins.length, tries: goes.length, seconds: wins.length > 0 ? total / wins.length : null };
}

/** The worst first. */
export function troublesIn(goes: readonly Go[], culprits: LevelReport['culprits']): Trouble[] {
  const troubles = new Map<string, Trouble>();
  for (const sort of ['deaths', 'hurts'] as const) {
    for (const { cause } of goes.flatMap((go) => go[sort])) {
      const culprit = culprits[cause];
      if (!culprit) continue;
      const trouble = troubles.get(culprit.id) ?? { culprit, deaths: 0, hurts: 0 };
      troubles.set(culprit.id, { ...trouble, [sort]: trouble[sort] + 1 });
    }
  }
  return [...troubles.values()].sort((one, other) => other.deaths - one.deaths || other.hurts - one.hurts);
}

/** The worst last, so that they are drawn on top. */
export function spotsIn({ goes, culprits }: Pick<LevelReport, 'goes' | 'culprits'>): Spot[] {
  const spots: Spot[] = [];
  function add(bot: Skill, harm: Harm, { x, y, cause = '' }: Go['endPlace'] & Partial<Mishap>): void {
    const ids = culprits[cause] ? [culprits[cause].id] : [];
    const near = spots.find(
      (spot) => spot.bot === bot && spot.harm === harm && Math.hypot(spot.x - x, spot.y - y) < SAME_SPOT,
    );
    if (near) Object.assign(near, { count: near.count + 1, culprits: [...new Set([...near.culprits, ...ids])] });
    else spots.push({ bot, harm, x, y, count: 1, culprits: ids });
  }
  for (const { bot, hurts, deaths, ending, endPlace } of goes) {
    for (const hurt of hurts) add(bot, 'hurt', hurt);
    for (const death of deaths) add(bot, 'down', death);
    if (ending === 'stuck') add(bot, 'stuck', endPlace);
  }
  const isBad = ({ harm }: Spot): number => Number(harm !== 'hurt');
  return spots.sort((one, other) => isBad(one) - isBad(other) || one.count - other.count);
}

/** Of one culprit's spots, if one is named. */
export function worstSpot(spots: readonly Spot[], culprit?: string): Spot | undefined {
  return spots.findLast(({ culprits }) => culprit === undefined || culprits.includes(culprit));
}
