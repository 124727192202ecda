import { describeFailure } from '../core/studio/failure.ts';
import { tell } from './output.ts';

export type Need = 'art' | 'fonts' | 'native-engine' | 'web-engine' | 'engine-notice' | 'web' | 'renderer' | 'chromium';

/** Installs or builds whatever is missing. Commands call it once their arguments are known to be good. */
export type SetUp = (needs: readonly Need[]) => Promise<void>;

export const TO_PLAY: readonly Need[] = ['art', 'fonts', 'web-engine', 'web'];

export async function setUpStudio(setUp: SetUp): Promise<void> {
  await setUp([...TO_PLAY, 'renderer']);
  await setUp(['native-engine', 'engine-notice']).catch((error: unknown) => {
    tell(`${describeFailure(error).message}\nGames can be made and played, but not checked by a bot or exported.`);
  });
}
