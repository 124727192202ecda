import { create } from 'zustand';
import type { Palette, Season } from '../../core/schema/vocabulary.ts';
import type { Offer } from '../../core/studio/events.ts';
import type { Playable } from '../../core/studio/playable.ts';
import { api, gameApi, type Problem, toProblem } from '../api/client.ts';
import { focusGame, holdScreen, isUnplayed, showOnScreen, whileHeld } from '../preview/screen.ts';
import { expectCheck, startExpectedCheck } from './check.ts';
import { forgetIntent, guessSoon, intentOf, useIntent } from './intent.ts';
import { type Outcome, showOutcome } from './outcome.ts';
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
  /** The id of the game on screen, from when it is made until it is changed in words or left. */
  fresh: string | null;
  /** Toggles that were pressed and are not in `game` yet. */
  pressed: Toggle[];
}

export const useGame = create<GameState>(() => ({
  game: null,
  draft: '',
  refusal: null,
  making: false,
  fresh: null,
  pressed: [],
}));

/** `since` is the time stamp of the maker's key or click. */
type Switch =
  { kind: 'make'; text: string; since: number; guessed?: boolean } | { kind: 'open'; id: string; onDrawn?: () => void };

// One request at a time. What is asked meanwhile waits here, where the last of a burst replaces the rest.
let nextSwitch: Switch | undefined;
let nextToggle: { since: number } | undefined;
let nextOffer = false;
/** Changes in words build on each other, so none replaces another. */
const nextChanges: { run(): Promise<void>; drop?(): void }[] = [];
let working = false;
let submitted: Promise<void> = Promise.resolve();
/** Games whose maker has said how they should play. The tuner asks before it balances those. */
const tweaked = new Set<string>();
/** Games with levels that were shaped by hand. The tuner asks even before it repairs those. */
const handMade = new Set<string>();

export function markTweaked(id: string): void {
  tweaked.add(id);
  useGame.setState({ fresh: null });
}

export function markHandMade(id: string): void {
  handMade.add(id);
}

export function typeDraft(draft: string): void {
  useGame.setState({ draft, refusal: null });
  const { game } = useGame.getState();
  if (game) guessSoon(game.summary.id, draft);
}

/** Enter in the box: with a game open, the words change it or start another. */
export function submit(text: string, since: number): Promise<void> {
  const { game } = useGame.getState();
  const guessed = !useIntent.getState().chosen;
  // The make or change that follows ends the hold.
  holdScreen(1000);
  const intent = game ? intentOf(game.summary.id, text) : 'new';
  // In the order typed, whichever guess comes back first.
  submitted = submitted.then(async () => {
    if ((await intent) === 'new') makeGame(text, since, guessed);
    else changeGame(text, since);
  });
  return submitted;
}

export function makeGame(text: string, since: number, guessed = false): void {
  useGame.setState({ draft: text, refusal: null, making: true });
  switchTo({ kind: 'make', text, since, guessed });
}

export function changeGame(text: string, since: number): void {
  useGame.setState({ draft: text, refusal: null, making: true });
  queueChange(() => tweak(text, since));
}

/** Back to the game as it was before the words, a repair that followed them included. */
export function undoOutcome({ before: { summary } }: Outcome): void {
  showOutcome(null);
  queueChange(() => undo(summary.id, summary.version));
}

/** Does the other thing with the same words, and leaves the first game as it was. */
export function reverseGuess(outcome: Outcome, since: number): void {
  const { kind, words, before } = outcome;
  if (kind === 'replaced') {
    openGame(before.summary.id);
    changeGame(words, since);
    return;
  }
  if (kind === 'changed') undoOutcome(outcome);
  queueChange(async () => makeGame(words, since));
}

export function openGame(id: string, onDrawn?: () => void): void {
  switchTo({ kind: 'open', id, onDrawn });
}

/** Leaves no game open. Resolves once the changes asked before it have been made. */
export function closeGame(): Promise<void> {
  return new Promise((resolve) => {
    queueChange(async () => {
      useGame.setState({ game: null, fresh: null, pressed: [] });
      settleDraft('');
      showOutcome(null);
      showTuning(null);
      sessionStorage.removeItem(OPEN_GAME_KEY);
      resolve();
    }, resolve);
  });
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
  showOutcome(null);
  void work();
}

/** A game is never changed under its player, who is asked instead. */
export async function hearOffer(id: string, offer: Offer): Promise<void> {
  const unplayed = await isUnplayed();
  if (id !== useGame.getState().game?.summary.id) return;
  showTuning({ ...offer, id, stage: 'offered' });
  if (unplayed && !handMade.has(id) && (offer.aim === 'repair' || !tweaked.has(id))) acceptOffer();
}

export function acceptOffer(): void {
  nextOffer = true;
  void work();
}

/** `drop` is called instead if another game is opened first. */
export function queueChange(change: () => Promise<void>, drop?: () => void): void {
  nextChanges.push({ run: () => change().catch(reportProblem), drop });
  void work();
}

function switchTo(wanted: Switch): void {
  nextSwitch = wanted;
  nextToggle = undefined;
  nextOffer = false;
  for (const { drop } of nextChanges.splice(0)) drop?.();
  showOutcome(null);
  useGame.setState({ pressed: [] });
  showToast(null);
  void work();
}

async function work(): Promise<void> {
  if (working) return;
  working = true;
  while (nextSwitch || nextToggle || nextOffer || nextChanges.length > 0) {
    const [wantedSwitch, wantedToggle] = [nextSwitch, nextToggle];
    if (wantedSwitch) {
      nextSwitch = undefined;
      await whileHeld(() => (wantedSwitch.kind === 'make' ? make(wantedSwitch) : open(wantedSwitch)));
      if (!nextSwitch) useGame.setState({ making: false });
    } else if (wantedToggle) {
      nextToggle = undefined;
      await whileHeld(() => applyToggles(wantedToggle.since));
    } else if (nextChanges.length > 0) {
      await whileHeld(async () => nextChanges.shift()?.run());
      if (!nextSwitch && nextChanges.length === 0) useGame.setState({ making: false });
    } else {
      nextOffer = false;
      await applyOffer();
    }
  }
  working = false;
}

async function make({ text, since, guessed }: Switch & { kind: 'make' }): Promise<void> {
  try {
    const game = await (await api.games.$post({ json: { text } })).json();
    if (nextSwitch) return;
    const { game: before, draft } = useGame.getState();
    if (before && guessed) showOutcome({ kind: 'replaced', words: text, before });
    if (draft === text) settleDraft(game.sentence);
    void present(game, false, () => {
      performance.measure('make-to-frame', { start: since });
      // Unless the maker is already typing the next one.
      if (useGame.getState().draft === game.sentence) focusGame();
    }).then(() => {
      // Only now, so that a model never delays the first frame.
      if (!nextSwitch && useGame.getState().game?.summary.id === game.summary.id)
        useGame.setState({ fresh: game.summary.id });
    });
  } catch (error) {
    if (!nextSwitch) useGame.setState({ refusal: toProblem(error) });
  }
}

async function open({ id, onDrawn }: Switch & { kind: 'open' }): Promise<void> {
  try {
    await handOverProgress(id);
    const game = await (await gameApi.$get({ param: { id } })).json();
    if (nextSwitch) return;
    settleDraft(game.sentence);
    void present(game, false, () => {
      onDrawn?.();
      if (useGame.getState().draft === game.sentence) focusGame();
    });
  } catch (error) {
    reportProblem(error);
  }
}

/** Between changes, the box rests on the sentence that the game grew from. */
function settleDraft(sentence: string): void {
  useGame.setState({ draft: sentence, refusal: null });
  forgetIntent();
}

async function tweak(text: string, since: number): Promise<void> {
  const { game: before } = useGame.getState();
  if (!before) return;
  try {
    const json = { text, withRepairs: true };
    const game = await (await gameApi.tweak.$post({ param: { id: before.summary.id }, json })).json();
    if (nextSwitch) return;
    const { id, version, changes } = game.summary;
    showTuning(null);
    if (version === before.summary.version) {
      useGame.setState({ game });
      if (game.summary.learnt?.length && game.summary.notes.length === 0) {
        if (useGame.getState().draft === text) settleDraft(game.sentence);
      }
      // Any other words stay in the box, to be put another way.
      showOutcome({ kind: 'unchanged', words: text, before });
      return;
    }
    markTweaked(id);
    showOutcome({ kind: 'changed', words: text, before, changes, canUndo: version > before.summary.version });
    if (useGame.getState().draft === text) settleDraft(game.sentence);
    void present(game, keepsPlace(before, game), () => {
      performance.measure('tweak-to-frame', { start: since });
      if (useGame.getState().draft === game.sentence) focusGame();
    });
  } catch (error) {
    if (!nextSwitch) useGame.setState({ refusal: toProblem(error) });
  }
}

/** Play that is carried over keeps the lives it had, which would hide a new number of them. */
export function keepsPlace(before: Playable | null, { summary }: Playable): boolean {
  return before?.summary.layout === summary.layout && before.summary.lives === summary.lives;
}

async function undo(id: string, to: number): Promise<void> {
  const game = await (await gameApi.undo.$post({ param: { id }, json: { to } })).json();
  if (nextSwitch) return;
  showTuning(null);
  void present(game, keepsPlace(useGame.getState().game, game), focusGame);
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
export async function present(game: Playable, keepPlace: boolean, onDrawn?: () => void): Promise<void> {
  const showing = showOnScreen(game, keepPlace);
  useGame.setState(({ fresh }) => ({ game, fresh: fresh === game.summary.id ? fresh : null }));
  if (useTuning.getState().tuning?.id !== game.summary.id) showTuning(null);
  expectCheck(game.summary);
  sessionStorage.setItem(OPEN_GAME_KEY, game.summary.id);
  const outcome = await showing;
  if (outcome === 'drawn') onDrawn?.();
  if (outcome !== 'replaced') startExpectedCheck();
}
