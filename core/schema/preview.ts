/** What the studio and the preview page say to each other with `postMessage`. */

import type { BotName } from './verdict.ts';

export interface ActorState {
  /** Empty for one of many with no place of its own in the level: a shot, a crop, one of a wave or a horde. */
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
  /** Begun by `jump`, and so not saved. */
  trial: boolean;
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
  /** Whoever is drawn at a point of the 480×270 view, or within a few pixels of it. */
  pick: { request: { x: number; y: number }; result: ActorState | null };
  /**
   * Marks an actor, or with an empty `id` all of a cast member, and holds play until nothing is `chosen`. A key or a
   * click in the game plays on, and leaving the game holds it again.
   */
  mark: { request: { chosen: Pick<ActorState, 'cast' | 'id'> | null }; result: null };
  /**
   * Starts a trial of a level (on a farm, a season), with the hero's feet as near `at` as they can be, or of the last
   * screen. A trial lasts until the title screen or `resume`, and never touches the save.
   */
  jump: { request: { to: number | 'title' | 'ending'; at?: { x: number; y: number } }; result: null };
  /** Carries on from the save, as the title's "Continue" does. */
  resume: { request: Record<never, never>; result: null };
  /** Has a bot play a level live, `speed` times as fast as a player. `guide` is that level's, as 32-bit integers. */
  spectate: { request: { level: number; bot: BotName; seed: number; speed: number; guide: Uint8Array }; result: null };
  /** Changes the speed of the bot that is playing live. */
  pace: { request: { speed: number }; result: null };
  /** Ends `spectate`, and puts the player's own game back where it was. So do `load`, `jump`, `resume` and `mark`. */
  'take-back': { request: Record<never, never>; result: null };
  /** Has a bot (the expert, unless named) play `seconds` of a level at full speed, then holds that moment. Never touches the save. */
  watch: {
    request: { level: number; seconds: number; bot?: BotName };
    result: { milliseconds: number; ticks: number; crowd: number; digest: string };
  };
}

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
  /** The player pressed the keys for undo or redo. */
  | { type: 'history'; step: 'undo' | 'redo' }
  /** How the bot that plays live is doing, each second of play and at its end. `stopped` means the game is given back. */
  | { type: 'spectated'; ending: 'won' | 'lost' | 'stuck' | 'stopped' | null; seconds: number; deaths: number }
  /** Files are being dragged over the game, or were dropped on it. They are the studio's to take. */
  | { type: 'drag' }
  | { type: 'drop'; files: File[] }
  /** The page cannot play, and shows the reason itself. */
  | { type: 'failed'; reason: 'no-webgl2' | 'engine' };
