import { launchChromium } from '../chromium.ts';
import { PlayseedError } from '../errors.ts';
import { packBundle } from '../pack/bundle.ts';
import type { Game } from '../schema/game.ts';
import { HeadlessPreview } from './headless.ts';

/** One real frame from the web engine, after the expert bot has played `seconds` of a level, counted from 0. */
export async function takeShot(game: Game, moment: { level: number; seconds: number }): Promise<Uint8Array> {
  if (!game.levels[moment.level]) {
    throw new PlayseedError('bad-input', `This game has levels 1 to ${game.levels.length}.`);
  }
  await using browser = await launchChromium();
  const preview = await HeadlessPreview.open(browser);
  await preview.call('load', { bundle: packBundle(game, 'shot', { watched: true }), save: null, keepPlace: false });
  await preview.call('watch', moment);
  return await preview.call('capture', { cover: false });
}

export async function filmClip(game: Game): Promise<Uint8Array> {
  await using browser = await launchChromium();
  const preview = await HeadlessPreview.open(browser);
  await preview.call('load', { bundle: packBundle(game, 'clip'), save: null, keepPlace: false });
  return await preview.call('clip', {});
}
