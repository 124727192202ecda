import type { Recovery } from '../core/schema/recovery.ts';
import { Studio, type StudioOptions } from '../core/studio/studio.ts';
import { tell } from './output.ts';

function describeRecovery({ backupAt, keptAt, rescued }: Recovery): string {
  const later = rescued > 0 ? `Games whose later work was rescued: ${rescued}. Other later work` : 'Later work';
  return `The library was damaged, so the automatic backup of ${new Date(backupAt).toLocaleString()} was restored. ${later} may be missing. The damaged file is kept at ${keptAt}`;
}

export async function withStudio<Value>(
  work: (studio: Studio) => Value | Promise<Value>,
  options?: StudioOptions,
): Promise<Value> {
  const studio = new Studio(options);
  try {
    if (studio.recovery) tell(describeRecovery(studio.recovery));
    return await work(studio);
  } finally {
    await studio.close();
  }
}
