/** What the studio and the preview page say to each other with `postMessage`. */

import type { BotName } from './verdict.ts';

export interface ActorState {
  id: string;
  cast: string;
  role: string;
  /** Its feet, in level pixels. */
  x: number;
  y: number;
}

export interface GameState {
  title: string;
  screen: 'title' | 'map' | 'play' | 'pause' | 'start-over' | 'result';
  phase: 'playing' | 'down' | 'level-won' | 'won' | 'lost';
  /** Counted from 0. */
  level: number;
  ticks: number;
  score: number;
  best: number;
  lives: number;
  collected: number;
  /** How often each event has happened in this level. */
  counts: Record<string, number>;
  hero: ActorState & { health: number; grounded: boolean };
  /** The top left of the view, in level pixels. */
  camera: { x: number; y: number };
  /** The one on show, which on a farm turns as it is played. */
  season: string;
  palette: string;
  touchControls: boolean;
  volume: number;
  reducedMotion: boolean;
}

/** Each request, and the result that answers it. */
export interface PreviewCalls {
  /** Answers once the new game's first frame is drawn. `keepPlace` carries play over from the Bundle before. */
  load: { request: { bundle: Uint8Array; save: string | null; keepPlace: boolean }; result: null };
  /** Stops play and drawing for this long, or until the next `load` or `hold`. */
  hold: { request: { milliseconds: number }; result: null };
  /** Gives the game the keyboard. */
  focus: { request: Record<never, never>; result: null };
  state: { request: Record<never, never>; result: GameState };
  /** The next frame as a 480×270 PNG. A `cover` leaves out the title, menus and HUD. */
  capture: { request: { cover: boolean }; result: Uint8Array };
  /** Films the expert's liveliest seconds of the first level as a looping GIF. Never touches the save. */
  clip: { request: Record<never, never>; result: Uint8Array };
  /** The actor at a point of the 480×270 view. */
  pick: { request: { x: number; y: number }; result: ActorState | null };
  /** Starts a level, with the hero's feet `at` a point of it if one is given, or shows the last screen. Never touches the save. */
  jump: { request: { to: number | 'ending'; at?: { x: number; y: number } }; result: null };
  /** Carries on from the save, as the title's "Continue" does. */
  resume: { request: Record<never, never>; result: null };
  /** Has a bot (the expert, unless named) play `seconds` of a level at full speed, then holds that moment. Never touches the save. */
  watch: {
    request: { level: number; seconds: number; bot?: BotName };
    result: { milliseconds: number; ticks: number; crowd: number; digest: string };
  };
}

export type PreviewRequest = {
  [Call in keyof PreviewCalls]: { id: number; call: Call } & PreviewCalls[Call]['request'];
}[keyof PreviewCalls];

export type PreviewEvent =
  /** The engine runs and takes requests. Sent again after it restarts, when it needs its Bundle anew. */
  | { type: 'ready' }
  | { type: 'answer'; id: number; result: unknown }
  | { type: 'refusal'; id: number; message: string }
  /** Progress to keep. `key` is the Bundle's `saveKey`, so a late save cannot land on another game. */
  | { type: 'save'; key: string; save: string }
  /** The player pressed Tab to leave the game. */
  | { type: 'leave'; backwards: boolean }
  /** A right click or long press, at a point of the 480×270 view. `level` counts from 0. */
  | { type: 'point'; x: number; y: number; level: number; actor: ActorState | null }
  /** Files are being dragged over the game, or were dropped on it. They are the studio's to take. */
  | { type: 'drag' }
  | { type: 'drop'; files: File[] }
  /** The page cannot play, and shows the reason itself. */
  | { type: 'failed'; reason: 'no-webgl2' | 'engine' };
