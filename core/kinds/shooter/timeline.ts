import { VIEW_HEIGHT, VIEW_WIDTH } from '../../../assets-gen/look.ts';
import type { ChosenComponents } from '../../assemble/cast.ts';
import { type Components, components } from '../../schema/components.ts';
import type { Actor, Level } from '../../schema/game.ts';

export type Wave = NonNullable<Components['wave']>;

/** How many waves of enemies each beat of a stage wants: a build-up and a rest, four times over. */
export const STRAIN = [1, 1, 1, 0, 1, 1.5, 2, 0, 1, 1.5, 2, 0, 1.5, 2, 2.5];
const BEAT_SECONDS = 4.5;
const FIRST_SECONDS = 2;

export const STAGE_SECONDS = secondsOf(STRAIN.length);

export function secondsOf(beat: number): number {
  return Math.round((FIRST_SECONDS + beat * BEAT_SECONDS) * 10) / 10;
}

export function beatOf({ atSeconds }: Wave): number {
  return Math.floor((atSeconds - FIRST_SECONDS + 0.05) / BEAT_SECONDS);
}

export function wavesOf({ actors }: Pick<Level, 'actors'>): Wave[] {
  return actors.flatMap((actor) => actor.components?.wave ?? []);
}

/** Waves have no place, so their actors lie along the bottom edge in the order of their times. */
export function addWave(level: Pick<Level, 'actors'>, chosen: NonNullable<ChosenComponents['wave']>): void {
  const parts = components({ wave: chosen });
  const ids = new Set(level.actors.map(({ id }) => id));
  let number = 1;
  while (ids.has(`wave-${number}`)) number++;
  const x = Math.min(VIEW_WIDTH - 1, Math.round(((chosen.atSeconds ?? 0) / STAGE_SECONDS) * (VIEW_WIDTH - 20)));
  const actor: Actor = { id: `wave-${number}`, cast: 'wave', x, y: VIEW_HEIGHT + 2, components: parts };
  level.actors.push(actor);
}
