import { z } from 'zod';
import { BreakoutBrief } from '../kinds/breakout/brief.ts';
import { BubbleBrief } from '../kinds/bubble/brief.ts';
import { CatchBrief } from '../kinds/catch/brief.ts';
import { FarmBrief } from '../kinds/farm/brief.ts';
import { MazeBrief } from '../kinds/maze/brief.ts';
import { PlatformerBrief } from '../kinds/platformer/brief.ts';
import { RacerBrief } from '../kinds/racer/brief.ts';
import { RunnerBrief } from '../kinds/runner/brief.ts';
import { ShooterBrief } from '../kinds/shooter/brief.ts';
import { SnakeBrief } from '../kinds/snake/brief.ts';
import { SurvivorBrief } from '../kinds/survivor/brief.ts';
import { TopdownBrief } from '../kinds/topdown/brief.ts';
import { TowerDefenseBrief } from '../kinds/tower-defense/brief.ts';

/** What the maker asked for, and nothing else. */
export const Brief = z.discriminatedUnion('kind', [
  PlatformerBrief,
  FarmBrief,
  ShooterBrief,
  TopdownBrief,
  SurvivorBrief,
  TowerDefenseBrief,
  BubbleBrief,
  RunnerBrief,
  CatchBrief,
  MazeBrief,
  SnakeBrief,
  RacerBrief,
  BreakoutBrief,
]);
export type Brief = z.infer<typeof Brief>;
export const KindName = z.enum(Brief.options.map((option) => option.shape.kind.value));
export type KindName = z.infer<typeof KindName>;

/** Whether a kind's Brief has this field, and would hold this value. */
export function takes(kind: KindName, field: string, value: unknown): boolean {
  const shape: Record<string, z.ZodType> = Brief.options.find((each) => each.shape.kind.value === kind)?.shape ?? {};
  return value !== undefined && shape[field]?.safeParse(value).success === true;
}

/** Without the fields that its kind has no place for. */
export function briefFrom(fields: Record<string, unknown> & { kind: KindName }): Brief {
  return Brief.parse(Object.fromEntries(Object.entries(fields).filter((field) => takes(fields.kind, ...field))));
}
