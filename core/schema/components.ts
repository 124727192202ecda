import { z } from 'zod';
import { COMBAT } from './catalogue/combat.ts';
import { FARM } from './catalogue/farm.ts';
import { FURNITURE } from './catalogue/furniture.ts';
import { MOVEMENT } from './catalogue/movement.ts';
import { ROUTES } from './catalogue/routes.ts';

export const TICKS_PER_SECOND = 60;

/**
 * Every component, declared once. Each has a script of the same name in the runtime, whose exported parameters
 * a test holds to these. A new parameter needs a default that leaves older games playing as they did.
 */
export const COMPONENTS = { ...MOVEMENT, ...ROUTES, ...COMBAT, ...FURNITURE, ...FARM } as const;

export const Components = z.strictObject(COMPONENTS).partial();
export type Components = z.infer<typeof Components>;
export type ComponentName = keyof typeof COMPONENTS;
export const ComponentName = z.enum(Object.keys(COMPONENTS) as ComponentName[]);

/** Fills in the defaults. */
export function components(chosen: z.input<typeof Components>): Components {
  return Components.parse(chosen);
}

/** The cast members that these components bring into play. */
export function castUsedBy({ shoot, swarm, volley, rain, siege, livestock, source }: Components): string[] {
  const shots = [shoot, volley, rain, siege].map((weapon) => weapon?.shot);
  const gifts = [livestock?.gives, source?.gives, source?.mined ? 'gem' : undefined];
  return [...shots, swarm?.member, ...gifts].filter((id) => id !== undefined);
}

/** The component that says how fast an actor gets about, if it has one. */
export function paceOf(parts: Components): { component: ComponentName; speed: number } | undefined {
  for (const component of ['run', 'walk', ...Object.keys(ROUTES), 'charge', 'pest'] as ComponentName[]) {
    const part = parts[component];
    if (part && 'speed' in part) return { component, speed: part.speed };
  }
  return undefined;
}
