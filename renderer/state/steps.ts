import { useState } from 'react';
import { create } from 'zustand';
import type { Edit } from '../../core/schema/edit.ts';
import type { Playable } from '../../core/studio/playable.ts';
import type { Choices } from '../../core/suggest/choices.ts';
import type { Suggestion } from '../../core/suggest/suggestions.ts';
import { api, gameApi } from '../api/client.ts';
import { useScreen } from '../preview/screen.ts';
import { type Answer, useAnswer } from './answer.ts';
import { type ChangeOptions, editGame } from './edit.ts';
import { changeGame, makeGame, useGame } from './game.ts';
import { useSession } from './session.ts';
import { reportProblem } from './toast.ts';

/** Toggles come in runs, and looking for suggestions takes a core. */
const SETTLE_MS = 400;

export const useSteps = create<{ round: number; isSurprising: boolean }>(() => ({ round: 0, isSurprising: false }));

/** Counts up from anywhere, so that surprises in a row are each of another kind. */
let surpriseSeed = Math.floor(Math.random() * 2 ** 30);

const versionOf = ({ summary }: Playable): string => `${summary.id} ${summary.version}`;

export function showOtherSuggestions(): void {
  useSteps.setState(({ round }) => ({ round: round + 1 }));
}

/** Whether this version's first frame has been drawn, or never will be. */
export function useIsOnScreen(game: Playable): boolean {
  return useScreen(
    ({ engine, shown }) => engine === 'failed' || (shown !== null && versionOf(shown) === versionOf(game)),
  );
}

/** Asked for only once the version is on screen, so that they never hold up its first frame. */
export function useSuggestions(game: Playable, count: number): Answer<Suggestion[]> {
  const language = useSession((session) => session.language);
  const round = useSteps((steps) => steps.round);
  const isOnScreen = useIsOnScreen(game);
  const isChanging = useGame(({ making, pressed }) => making || pressed.length > 0);
  const ask = async (): Promise<Suggestion[]> => {
    const query = { language, count: String(count), round: String(round) };
    return (await (await gameApi.suggestions.$get({ param: { id: game.summary.id }, query })).json()).suggestions;
  };
  return useAnswer(isOnScreen && !isChanging ? `${versionOf(game)} ${language} ${round}` : null, ask, SETTLE_MS);
}

export function takeSuggestion(words: string, since: number): void {
  changeGame(words, since);
  showOtherSuggestions();
}

/** Changes the open game, or makes a new one. Gives way if the maker has done something else meanwhile. */
export async function surprise(intent: 'change' | 'new', since: number): Promise<void> {
  if (useSteps.getState().isSurprising) return;
  useSteps.setState({ isSurprising: true });
  const { game, draft } = useGame.getState();
  const id = game?.summary.id;
  const query = { language: useSession.getState().language, seed: String(surpriseSeed++) };
  const changes = id !== undefined && intent === 'change';
  try {
    const response = await (changes ? gameApi.surprise.$get({ param: { id }, query }) : api.surprise.$get({ query }));
    const { words } = await response.json();
    const now = useGame.getState();
    if (now.game?.summary.id === id && now.draft === draft) (changes ? changeGame : makeGame)(words, since);
  } catch (error) {
    reportProblem(error);
  } finally {
    useSteps.setState({ isSurprising: false });
  }
}

export function useChoices(game: Playable): Answer<Choices> {
  return useAnswer(versionOf(game), async () =>
    (await gameApi.choices.$get({ param: { id: game.summary.id } })).json(),
  );
}

export interface Editing {
  isBusy: boolean;
  /** Resolves to the changed game, or to null after showing why there is none. */
  edit(...edits: Edit[]): Promise<Playable | null>;
}

export function useEditing(options?: ChangeOptions): Editing {
  const [waiting, setWaiting] = useState(0);
  async function edit(...edits: Edit[]): Promise<Playable | null> {
    setWaiting((count) => count + 1);
    try {
      return await editGame(edits, options);
    } catch (error) {
      reportProblem(error);
      return null;
    } finally {
      setWaiting((count) => count - 1);
    }
  }
  return { isBusy: waiting > 0, edit };
}
