import { z } from 'zod';

type Ranged = z.ZodDefault<z.ZodNumber>;

export function component<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape).describe(description);
}

export function speed(standard: number): Ranged {
  return z.number().min(5).max(400).default(standard).describe('Pixels a second');
}

export function tiles(standard: number, least: number, most: number, description: string): Ranged {
  return z.number().min(least).max(most).default(standard).describe(description);
}

export function whole(standard: number, least: number, most: number, description: string): z.ZodDefault<z.ZodInt> {
  return z.int().min(least).max(most).default(standard).describe(description);
}
