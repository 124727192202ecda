import { create } from 'zustand';
import type { Target } from '../../core/inspect/subject.ts';
import type { Turn } from '../../core/inspect/turn.ts';
import type { Playable } from '../../core/studio/playable.ts';
import { gameApi, type Problem, toProblem } from '../api/client.ts';
import { askGame, onGameNews } from '../preview/screen.ts';
import { changeOpenGame } from './edit.ts';
import { useGame } from './game.ts';
import { openTool, useTool } from './tool.ts';

/** What came of the last change. One that is `noted` was not done, or not all of it. */
export type Result =
  { kind: 'working' | 'done' | 'noted' | 'refused' | 'full' } | { kind: 'problem'; problem: Problem };

interface InspectorState {
  /** Null until something is chosen. */
  target: Target | null;
  /** Counts the times that something was pointed at or picked. */
  pointings: number;
  /** The placed actor that was pointed at in the game. */
  pointed: string | undefined;
  result: Result | null;
}

const REFUSALS: Partial<Record<Problem['code'], 'refused' | 'full'>> = { 'bad-input': 'refused', unsupported: 'full' };

const NOTHING_CHOSEN: InspectorState = { target: null, pointings: 0, pointed: undefined, result: null };

export const useInspector = create<InspectorState>(() => NOTHING_CHOSEN);

onGameNews((news) => {
  if (news.type !== 'point') return;
  const { level, actor } = news;
  const target = { level, cast: actor?.cast, actor: actor?.id || undefined, all: false };
  choose(target, target.actor);
  // The drawer is outside the game's frame.
  if (document.fullscreenElement) void document.exitFullscreen();
  openTool('inspector');
});

useTool.subscribe(({ tool }) => tool !== 'inspector' && useInspector.setState(NOTHING_CHOSEN));
useGame.subscribe(({ game }, { game: before }) => {
  if (game?.summary.id !== before?.summary.id) useInspector.setState(NOTHING_CHOSEN);
});

export function choose(target: Target, pointed?: string): void {
  useInspector.setState(({ pointings }) => ({ target, pointings: pointings + 1, pointed, result: null }));
}

export function setReach(target: Target): void {
  useInspector.setState({ target, result: null });
}

/** Brackets someone in the game and holds play, or with null lets it go on. */
export function mark(chosen: { cast: string; id: string } | null): void {
  // Refused only when no game is on screen, where there is nothing to mark.
  askGame('mark', { chosen }).catch(() => {});
}

/** Resolves to whether the game changed. */
export function say(id: string, target: Target, text: string): Promise<boolean> {
  return change(id, () => gameApi.say.$post({ param: { id }, json: { target, text } }));
}

export function turn(id: string, target: Target, turned: Turn): Promise<boolean> {
  return change(id, () => gameApi.turn.$post({ param: { id }, json: { target, ...turned } }));
}

async function change(id: string, ask: () => Promise<{ json(): Promise<Playable> }>): Promise<boolean> {
  if (useGame.getState().game?.summary.id !== id) return false;
  useInspector.setState({ result: { kind: 'working' } });
  let before: number | undefined;
  try {
    const game = await changeOpenGame(() => {
      before = useGame.getState().game?.summary.version;
      return ask();
    });
    if (game) useInspector.setState({ result: { kind: game.summary.notes.length > 0 ? 'noted' : 'done' } });
    return game !== null && game.summary.version !== before;
  } catch (error) {
    const problem = toProblem(error);
    const kind = REFUSALS[problem.code];
    useInspector.setState({ result: kind ? { kind } : { kind: 'problem', problem } });
    return false;
  }
}
