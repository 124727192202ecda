import { type ComponentName, paceOf } from '../schema/components.ts';
import type { CastMember } from '../schema/game.ts';

/** Where a number is kept, as `scale` and `assign` name it. */
export interface Parameter {
  component: ComponentName;
  parameter: string;
}

/** The number behind a summary's `speed`. What stays in its place has none. */
export function speedOf({ components }: CastMember): Parameter | undefined {
  const pace = paceOf(components);
  return pace && { component: pace.component, parameter: 'speed' };
}

/** The number behind a summary's `health`. */
export function healthOf({ components }: CastMember): Parameter | undefined {
  return components.health && { component: 'health', parameter: 'points' };
}
