import { onTestFinished } from 'vitest';
import { Studio } from '../../core/studio/studio.ts';
import { temporaryHome } from '../studio/home.ts';

/** A studio that is closed when the test ends. */
export function openStudio(home = temporaryHome(), options = {}) {
  const studio = new Studio({ home, ...options });
  onTestFinished(() => studio.close());
  return studio;
}
