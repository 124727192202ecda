import type { Playable } from '../../core/studio/playable.ts';
import { gameApi } from '../api/client.ts';
import { PreviewLink } from './link.ts';
import { holdScreen } from './screen.ts';

const LONGEST_FILMING_MS = 300_000;

/**
 * Films a game on an engine of its own, so that the maker's place in it is kept, and hands the studio the clip.
 * False if that engine cannot start.
 */
export async function film(
  game: Playable,
  frame: HTMLIFrameElement,
  origin: string,
  signal: AbortSignal,
): Promise<boolean> {
  holdScreen(LONGEST_FILMING_MS);
  signal.addEventListener('abort', () => holdScreen(0));
  const started = Promise.withResolvers<boolean>();
  const link = new PreviewLink(frame, origin, ({ type }) => started.resolve(type === 'ready'), signal);
  if (!(await started.promise)) return false;
  await link.call('load', { bundle: Uint8Array.fromBase64(game.bundle), save: null, keepPlace: false });
  const clip = await link.call('clip', {});
  const param = { id: game.summary.id, version: String(game.summary.version) };
  await gameApi.versions[':version'].clip.$put({ param }, { init: { body: new Uint8Array(clip) } });
  return true;
}
