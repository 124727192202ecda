import { z } from 'zod';
import { ARCADE } from './catalogue/arcade.ts';
import { BREAKOUT } from './catalogue/breakout.ts';
import { BUBBLE } from './catalogue/bubble.ts';
import { CATCH } from './catalogue/catch.ts';
import { COMBAT } from './catalogue/combat.ts';
import { TRAITS } from './catalogue/define.ts';
import { FARM } from './catalogue/farm.ts';
import { FURNITURE } from './catalogue/furniture.ts';
import { MAZE } from './catalogue/maze.ts';
import { MOVEMENT } from './catalogue/movement.ts';
import { PLAYFIELD } from './catalogue/playfield.ts';
import { RACER } from './catalogue/racer.ts';
import { ROUTES } from './catalogue/routes.ts';
import { RUNNER } from './catalogue/runner.ts';
import { SHOOTER } from './catalogue/shooter.ts';
import { SNAKE } from './catalogue/snake.ts';
import { SURVIVOR } from './catalogue/survivor.ts';
import { TOPDOWN } from './catalogue/topdown.ts';
import { TOWER_DEFENSE } from './catalogue/tower-defense.ts';
import type { Ability } from './vocabulary.ts';

export const TICKS_PER_SECOND = 60;

/**
 * Every component, declared once. Each has a script of the same name in the runtime, whose exported parameters
 * a test holds to these. A new parameter needs a default that leaves older games playing as they did.
 */
export const COMPONENTS = {
  ...MOVEMENT,
  ...ROUTES,
  ...COMBAT,
  ...FURNITURE,
  ...FARM,
  ...SHOOTER,
  ...TOPDOWN,
  ...SURVIVOR,
  ...ARCADE,
  ...TOWER_DEFENSE,
  ...PLAYFIELD,
  ...BUBBLE,
  ...RUNNER,
  ...CATCH,
  ...MAZE,
  ...SNAKE,
  ...RACER,
  ...BREAKOUT,
} as const;

export const Components = z.strictObject(COMPONENTS).partial();
export type Components = z.infer<typeof Components>;
export type ComponentName = keyof typeof COMPONENTS;
export const ComponentName = z.enum(Object.keys(COMPONENTS) as ComponentName[]);

/** Fills in the defaults. */
export function components(chosen: z.input<typeof Components>): Components {
  return Components.parse(chosen);
}

/** The cast members that these components bring into play. */
export function castUsedBy(parts: Components): string[] {
  const { livestock, source } = parts;
  const named = Object.values<Record<string, unknown>>(parts).flatMap(({ shot, member }) => [shot, member]);
  const gifts = [livestock?.gives, source?.gives, source?.mined && 'gem'];
  return [...named, ...gifts].filter((id): id is string => typeof id === 'string' && id !== '');
}

/** Those whom these components release, and how many. */
export function releasedBy(parts: Components): { member: string; count: number }[] {
  return Object.values<Record<string, unknown>>(parts).flatMap(({ member, count }) =>
    typeof member === 'string' && typeof count === 'number' ? { member, count } : [],
  );
}

const MOVERS = ComponentName.options.filter((name) => TRAITS.get(COMPONENTS[name])?.moves);

/** The component that says how fast an actor gets about, if it has one. */
export function paceOf(parts: Components): { component: ComponentName; speed: number } | undefined {
  for (const component of MOVERS) {
    const part = parts[component];
    if (part && 'speed' in part) return { component, speed: part.speed };
  }
  return undefined;
}

/** Those of these components that give an ability. */
export function granting(parts: Components, ability: Ability): ComponentName[] {
  return (Object.keys(parts) as ComponentName[]).filter(
    (name) => parts[name] && TRAITS.get(COMPONENTS[name])?.grants === ability,
  );
}
