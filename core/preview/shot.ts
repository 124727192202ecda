import { addAbortListener } from 'node:events';
import { launchChromium } from '../chromium.ts';
import { PlayseedError } from '../errors.ts';
import { packBundle } from '../pack/bundle.ts';
import type { Game } from '../schema/game.ts';
import { HeadlessPreview } from './headless.ts';

/** One real frame from the web engine, after the expert bot has played `seconds` of a level, counted from 0. */
export async function takeShot(
  game: Game,
  moment: { level: number; seconds: number },
  signal?: AbortSignal,
): Promise<Uint8Array> {
  if (!game.levels[moment.level]) {
    throw new PlayseedError('bad-input', `This game has levels 1 to ${game.levels.length}.`);
  }
  return inPreview(signal, async (preview) => {
    await preview.call('load', { bundle: packBundle(game, 'shot', { watched: true }), save: null, keepPlace: false });
    await preview.call('watch', moment);
    return preview.call('capture', { cover: false });
  });
}

export function filmClip(game: Game, signal?: AbortSignal): Promise<Uint8Array> {
  return inPreview(signal, async (preview) => {
    await preview.call('load', { bundle: packBundle(game, 'clip'), save: null, keepPlace: false });
    return preview.call('clip', {});
  });
}

/** The browser is closed when the work ends or is cancelled. */
async function inPreview<Value>(
  signal: AbortSignal | undefined,
  work: (preview: HeadlessPreview) => Promise<Value>,
): Promise<Value> {
  await using browser = await launchChromium();
  const { promise: cancelled, reject } = Promise.withResolvers<never>();
  using _listening =
    signal && addAbortListener(signal, () => reject(new PlayseedError('cancelled', 'It was cancelled.')));
  return await Promise.race([cancelled, HeadlessPreview.open(browser).then(work)]);
}
