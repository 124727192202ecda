import { create } from 'zustand';
import type { Palette, Season } from '../../core/schema/vocabulary.ts';
import type { Offer } from '../../core/studio/events.ts';
import type { Playable } from '../../core/studio/playable.ts';
import { api, gameApi, type Problem, toProblem } from '../api/client.ts';
import { focusGame, isUnplayed, showOnScreen } from '../preview/screen.ts';
import { expectCheck, startExpectedCheck } from './check.ts';
import { handOverProgress } from './progress.ts';
import { reportProblem, showToast } from './toast.ts';
import { showTuning, useTuning } from './tuning.ts';

const OPEN_GAME_KEY = 'open-game';

export type Toggle = { field: 'season'; value: Season } | { field: 'palette'; value: Palette };

interface GameState {
  game: Playable | null;
  /** What is in the prompt box. */
  draft: string;
  refusal: Problem | null;
  making: boolean;
  /** Toggles that were pressed and are not in `game` yet. */
  pressed: Toggle[];
}

export const useGame = create<GameState>(() => ({ game: null, draft: '', refusal: null, making: false, pressed: [] }));

/** `since` is the time stamp of the maker's key or click. */
type Switch = { kind: 'make'; text: string; since: number } | { kind: 'open'; id: string };

// One request at a time. What is asked meanwhile waits here, where the last of a burst replaces the rest.
let nextSwitch: Switch | undefined;
let nextToggle: { since: number } | undefined;
let nextOffer = false;
let working = false;

export function typeDraft(draft: string): void {
  useGame.setState({ draft, refusal: null });
}

export function makeGame(text: string, since: number): void {
  useGame.setState({ draft: text, refusal: null, making: true });
  switchTo({ kind: 'make', text, since });
}

export function openGame(id: string): void {
  switchTo({ kind: 'open', id });
}

/** After a reload, the game that this window had open. */
export function reopenGame(): void {
  const id = sessionStorage.getItem(OPEN_GAME_KEY);
  sessionStorage.removeItem(OPEN_GAME_KEY);
  if (id) openGame(id);
}

export function toggle(wanted: Toggle, since: number): void {
  useGame.setState(({ pressed }) => ({ pressed: [...pressed.filter(({ field }) => field !== wanted.field), wanted] }));
  nextToggle = { since };
  void work();
}

/** A game is never changed under its player, who is asked instead. */
export async function hearOffer(id: string, offer: Offer): Promise<void> {
  const unplayed = await isUnplayed();
  if (id !== useGame.getState().game?.summary.id) return;
  showTuning({ ...offer, id, stage: 'offered' });
  if (unplayed) acceptOffer();
}

export function acceptOffer(): void {
  nextOffer = true;
  void work();
}

function switchTo(wanted: Switch): void {
  nextSwitch = wanted;
  nextToggle = undefined;
  nextOffer = false;
  useGame.setState({ pressed: [] });
  showToast(null);
  void work();
}

async function work(): Promise<void> {
  if (working) return;
  working = true;
  while (nextSwitch || nextToggle || nextOffer) {
    const [wantedSwitch, wantedToggle] = [nextSwitch, nextToggle];
    if (wantedSwitch) {
      nextSwitch = undefined;
      await (wantedSwitch.kind === 'make' ? make(wantedSwitch.text, wantedSwitch.since) : open(wantedSwitch.id));
      if (!nextSwitch) useGame.setState({ making: false });
    } else if (wantedToggle) {
      nextToggle = undefined;
      await applyToggles(wantedToggle.since);
    } else {
      nextOffer = false;
      await applyOffer();
    }
  }
  working = false;
}

async function make(text: string, since: number): Promise<void> {
  try {
    const game = await (await api.games.$post({ json: { text } })).json();
    if (nextSwitch) return;
    void present(game, false, () => {
      performance.measure('make-to-frame', { start: since });
      // Unless the maker is already typing the next one.
      if (useGame.getState().draft === text) focusGame();
    });
  } catch (error) {
    if (!nextSwitch) useGame.setState({ refusal: toProblem(error) });
  }
}

async function open(id: string): Promise<void> {
  try {
    await handOverProgress(id);
    const game = await (await gameApi.$get({ param: { id } })).json();
    if (nextSwitch) return;
    typeDraft(game.sentence);
    void present(game, false, () => {
      if (useGame.getState().draft === game.sentence) focusGame();
    });
  } catch (error) {
    reportProblem(error);
  }
}

async function applyToggles(since: number): Promise<void> {
  const { game: before, pressed: sent } = useGame.getState();
  try {
    if (!before) return;
    const edits = sent.map((wanted) => ({ op: 'set' as const, ...wanted }));
    const game = await (await gameApi.edits.$post({ param: { id: before.summary.id }, json: { edits } })).json();
    void present(game, true, () => performance.measure('toggle-to-frame', { start: since }));
  } catch (error) {
    reportProblem(error);
  } finally {
    useGame.setState(({ pressed }) => ({ pressed: pressed.filter((wanted) => !sent.includes(wanted)) }));
  }
}

/** The place on screen may no longer exist, so play carries on from the start of its level. */
async function applyOffer(): Promise<void> {
  const { tuning } = useTuning.getState();
  if (tuning?.stage !== 'offered' || tuning.id !== useGame.getState().game?.summary.id) return;
  const clicked = document.activeElement?.closest('.tuning');
  showTuning({ ...tuning, stage: 'making' });
  try {
    const game = await (await gameApi.offer.accept.$post({ param: { id: tuning.id } })).json();
    showTuning({ ...tuning, stage: 'made' });
    void present(game, false, () => clicked && focusGame());
  } catch (error) {
    showTuning(null);
    reportProblem(error);
  }
}

/** The bot starts only after the first frame, so that the two never compete for the processor. */
async function present(game: Playable, keepPlace: boolean, onDrawn: () => void): Promise<void> {
  const showing = showOnScreen(game, keepPlace);
  useGame.setState({ game });
  if (useTuning.getState().tuning?.id !== game.summary.id) showTuning(null);
  expectCheck(game.summary);
  sessionStorage.setItem(OPEN_GAME_KEY, game.summary.id);
  const outcome = await showing;
  if (outcome === 'drawn') onDrawn();
  if (outcome !== 'replaced') startExpectedCheck();
}
