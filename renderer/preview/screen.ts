import { create } from 'zustand';
import type { PreviewCalls } from '../../core/schema/preview.ts';
import type { Playable } from '../../core/studio/playable.ts';
import { thumbnailApi } from '../api/client.ts';
import { hearDrag } from '../state/drag.ts';
import { takeFiles } from '../state/dropped.ts';
import { keepProgress, latestProgress } from '../state/progress.ts';
import { reportProblem } from '../state/toast.ts';
import { focusBeside } from './focus.ts';
import { PreviewLink, type PreviewNews } from './link.ts';

/** Long enough for the cast to land and the weather to fill the sky. */
const CAPTURE_DELAY_MS = 900;
/** Toggles come in runs, and each would wait for the capture of the one before. */
const RECAPTURE_DELAY_MS = 3000;

const LONGEST_HOLD_MS = 1000;

interface ScreenState {
  engine: 'starting' | 'ready' | 'failed';
  /** Whether the engine has drawn a game yet. */
  drawn: boolean;
  /** The game whose first frame was drawn last. Work that could delay a frame waits for this. */
  shown: Playable | null;
}

export const useScreen = create<ScreenState>(() => ({ engine: 'starting', drawn: false, shown: null }));

/** `replaced` means that a later game took its turn. */
type Outcome = 'drawn' | 'replaced' | 'failed';

interface Showing {
  game: Playable;
  keepPlace: boolean;
  settle(outcome: Outcome): void;
}

let link: PreviewLink | undefined;
let latest: Playable | undefined;
let waiting: Showing | undefined;
let loading = false;
/** An engine that gave up, perhaps over one game, gets another try with the next. Missing WebGL does not come back. */
let worthRestarting = false;
let captureTimer: number | undefined;

const listeners = new Set<(news: PreviewNews) => void>();

/** Asks the game on screen. Fails if there is none, or its engine has stopped. */
export async function askGame<Call extends keyof PreviewCalls>(
  call: Call,
  request: PreviewCalls[Call]['request'],
): Promise<PreviewCalls[Call]['result']> {
  if (!link || !useScreen.getState().drawn) throw new Error('No game is on screen.');
  return link.call(call, request);
}

/** The level on screen, counted from 0. */
export async function levelOnScreen(): Promise<number> {
  const state = await askGame('state', {}).catch(() => undefined);
  return state?.level ?? 0;
}

/** Returns the way to stop listening. */
export function onGameNews(listener: (news: PreviewNews) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function connectScreen(frame: HTMLIFrameElement, origin: string): void {
  if (link?.frame !== frame) link = new PreviewLink(frame, origin, hear);
}

/** Hands the engine a game as soon as it can take one. Of those that wait meanwhile, only the last is loaded. */
export function showOnScreen(game: Playable, keepPlace: boolean): Promise<Outcome> {
  latest = game;
  clearTimeout(captureTimer);
  if (worthRestarting && !keepPlace) {
    worthRestarting = false;
    useScreen.setState({ engine: 'starting' });
    link?.startEngine();
  }
  if (useScreen.getState().engine === 'failed') return Promise.resolve('failed');
  return new Promise((settle) => {
    waiting?.settle('replaced');
    // If a new game is still waiting, the place on screen belongs to the one before it.
    waiting = { game, keepPlace: keepPlace && (waiting?.keepPlace ?? true), settle };
    void loadWaiting();
  });
}

/** Back to the welcome. The engine starts afresh, which also ends the music. */
export function clearScreen(): void {
  waiting?.settle('replaced');
  latest = waiting = undefined;
  clearTimeout(captureTimer);
  if (useScreen.getState().engine !== 'ready') return;
  useScreen.setState({ engine: 'starting', drawn: false, shown: null });
  link?.startEngine();
}

/** Without a graphics card, drawing the game takes the cores that other work is waiting for. */
export function holdScreen(milliseconds: number): void {
  // Refused only by an engine that has just stopped, which says so itself.
  if (useScreen.getState().drawn) link?.call('hold', { milliseconds }).catch(() => {});
}

export async function whileHeld(work: () => Promise<void>): Promise<void> {
  if (!loading) holdScreen(LONGEST_HOLD_MS);
  await work().finally(() => holdScreen(0));
}

export function focusGame(): void {
  if (!link || !useScreen.getState().drawn) return;
  link.frame.focus();
  // Refused only by an engine that has just stopped, which says so itself.
  link.call('focus', {}).catch(() => {});
}

/** Whether the game on screen has never been past its title. An engine that cannot answer is not being played. */
export async function isUnplayed(): Promise<boolean> {
  if (!link || !latest || !useScreen.getState().drawn) return true;
  const state = await link.call('state', {}).catch(() => undefined);
  return !state || (state.screen === 'title' && state.best === 0);
}

export async function playFullScreen(): Promise<void> {
  await link?.frame.requestFullscreen().catch(reportProblem);
  focusGame();
}

function hear(news: PreviewNews): void {
  for (const listener of listeners) listener(news);
  if (news.type === 'save') keepProgress(news.key, news.save);
  if (news.type === 'drag') hearDrag();
  if (news.type === 'drop') void takeFiles(news.files);
  if (news.type === 'leave' && link) focusBeside(link.frame, news.backwards);
  if (news.type === 'failed') {
    worthRestarting = news.reason === 'engine';
    useScreen.setState({ engine: 'failed', drawn: false });
    waiting?.settle('failed');
    waiting = undefined;
  }
  if (news.type === 'ready') {
    worthRestarting = false;
    useScreen.setState({ engine: 'ready' });
    // A restarted engine has no game, and so no place to keep.
    if (waiting) waiting.keepPlace = false;
    else if (latest) void showOnScreen(latest, false);
    void loadWaiting();
  }
}

async function loadWaiting(): Promise<void> {
  if (!link || !waiting || loading || useScreen.getState().engine !== 'ready') return;
  const { game, keepPlace, settle } = waiting;
  waiting = undefined;
  loading = true;
  try {
    await link.call('load', { bundle: Uint8Array.fromBase64(game.bundle), save: latestProgress(game), keepPlace });
    useScreen.setState({ drawn: true, shown: game });
    const delay = keepPlace ? RECAPTURE_DELAY_MS : CAPTURE_DELAY_MS;
    if (game === latest && !game.captured) captureTimer = window.setTimeout(() => capture(game), delay);
    settle(game === latest ? 'drawn' : 'replaced');
  } catch (error) {
    if (game === latest && !waiting && useScreen.getState().engine === 'ready') reportProblem(error);
    settle('failed');
  }
  loading = false;
  void loadWaiting();
}

async function capture(game: Playable): Promise<void> {
  try {
    const png = await link?.call('capture', { cover: true });
    if (!png || game !== latest) return;
    const param = { id: game.summary.id, version: String(game.summary.version) };
    await thumbnailApi.$put({ param }, { init: { body: new Uint8Array(png) } });
  } catch {
    // The shelf shows the poster instead, and the next load tries again.
  }
}
