import { create } from 'zustand';
import type { OwnPicture } from '../../core/schema/own-picture.ts';
import type { TraceOptions, Tracing } from '../../core/schema/picture-file.ts';
import { asTyped } from '../../core/schema/wording.ts';
import type { Portrait } from '../../core/summary.ts';
import { api, gameApi, type Problem, toProblem } from '../api/client.ts';
import { decode, type Unread } from '../components/drawing/decode.ts';
import {
  framesInUse,
  guessMotion,
  guessRows,
  type Motion,
  mirrored,
  type RowUse,
  thinned,
} from '../components/drawing/frames.ts';
import { editGame } from './edit.ts';
import { leaveTool, openTool } from './tool.ts';

/** A picture that was brought in. It is held in the page alone, for as long as it is being worked on. */
export interface Source {
  pixels: ImageData;
  options: TraceOptions;
  isAnimation: boolean;
  tracing: Tracing;
  /** Which of the tracing's drawings is meant. */
  choice: number;
  rows: RowUse[];
}

export type Trouble = { fault: Unread; file: string } | Problem;

/** It outlasts the sheet, so that closing that by mistake loses nothing. */
interface DrawingState {
  view: 'start' | 'review' | 'editor' | 'service';
  cast: string;
  source?: Source;
  /** As it was drawn, whichever way that faces. */
  drawn?: Omit<OwnPicture, 'motion'>;
  facesLeft: boolean;
  motion: Motion;
  name: string;
  busy?: 'tracing' | 'using';
  trouble?: Trouble;
  /** How many other files came with the one that was opened. */
  passedOver: number;
}

const NOTHING = {
  source: undefined,
  drawn: undefined,
  facesLeft: false,
  motion: 'walk',
  name: '',
  busy: undefined,
  trouble: undefined,
  passedOver: 0,
} as const;

export const useDrawing = create<DrawingState>(() => ({ view: 'start', cast: 'hero', ...NOTHING }));
const { setState, getState } = useDrawing;

let tracing = new AbortController();

export function memberFor(portraits: readonly Portrait[], cast: string): Portrait {
  return (portraits.find(({ id }) => id === cast) ?? portraits.find(({ role }) => role === 'hero')) as Portrait;
}

export function pictureOf({
  drawn,
  motion,
  facesLeft,
}: Pick<DrawingState, 'drawn' | 'motion' | 'facesLeft'>): OwnPicture | undefined {
  return drawn && (facesLeft ? mirrored({ ...drawn, motion }) : { ...drawn, motion });
}

/** Opens the sheet for one of the cast. */
export function drawFor(cast: string): void {
  setState({ cast });
  openTool('drawing');
}

/** Shown in the sheet, beside the work that it is about. */
export function reportTrouble(error: unknown): void {
  const problem = toProblem(error);
  if (problem.code !== 'cancelled') setState({ trouble: problem });
}

export function startOver(): void {
  tracing.abort();
  setState({ view: 'start', ...NOTHING });
}

export function stopTracing(): void {
  tracing.abort();
  setState({ busy: undefined });
}

export function review({ motion, ...drawn }: OwnPicture, name = ''): void {
  tracing.abort();
  setState({ ...NOTHING, view: 'review', drawn, motion, name });
}

/** Only the latest work counts. */
async function whileTracing(work: (signal: AbortSignal) => Promise<() => void>): Promise<void> {
  tracing.abort();
  tracing = new AbortController();
  const { signal } = tracing;
  setState({ busy: 'tracing', trouble: undefined });
  const show = await work(signal).catch((error) => () => setState({ trouble: toProblem(error) }));
  if (signal.aborted) return;
  setState({ busy: undefined });
  show();
}

async function trace(
  { width, height, data }: ImageData,
  { grid, round, keep }: TraceOptions,
  signal: AbortSignal,
): Promise<Tracing> {
  const query = {
    width: `${width}`,
    height: `${height}`,
    round: `${round ?? false}`,
    keep: `${keep ?? 0}`,
    ...(grid && { columns: `${grid.columns}`, rows: `${grid.rows}` }),
  };
  return (await api.upload.drawing.$post({ query }, { init: { body: data, signal } })).json();
}

/** Shows one of a source's drawings, or its sheet's rows put to other uses. */
export function choose(source: Omit<Source, 'rows'> & Partial<Source>): void {
  const traced = source.tracing.choices[source.choice];
  const rows =
    source.rows ?? (traced ? guessRows(traced, source.isAnimation || source.tracing.grid.columns === 1) : []);
  const frames = traced ? thinned(framesInUse(traced, rows)) : [];
  setState({ source: { ...source, rows }, drawn: traced && frames.length > 0 ? { ...traced, frames } : undefined });
}

export function openFile(file: File, passedOver = 0): Promise<void> {
  return whileTracing(async (signal) => {
    const decoded = await decode(file);
    if (typeof decoded === 'string') return () => setState({ trouble: { fault: decoded, file: file.name } });
    const { pixels, grid } = decoded;
    const traced = await trace(pixels, { grid }, signal);
    return () => {
      setState({
        ...NOTHING,
        view: 'review',
        passedOver,
        motion: guessMotion(traced.choices[0]?.frames[0]?.rows ?? []),
      });
      choose({ pixels, options: { grid }, isAnimation: grid !== undefined, tracing: traced, choice: 0 });
    };
  });
}

export function retrace(options: TraceOptions, pixels?: ImageData): void {
  const { source: before } = getState();
  if (!before) return;
  const source = { ...before, options, pixels: pixels ?? before.pixels };
  setState({ source });
  void whileTracing(async (signal) => {
    const traced = await trace(source.pixels, options, signal);
    return () =>
      choose({
        ...source,
        tracing: traced,
        choice: source.choice < traced.choices.length ? source.choice : 0,
        rows: undefined,
      });
  });
}

export function withPresentPicture(id: string, cast: string, use: (picture: OwnPicture) => void): void {
  void whileTracing(async (signal) => {
    const picture = await (await gameApi.pixels[':cast'].$get({ param: { id, cast } }, { init: { signal } })).json();
    return () => use(picture);
  });
}

/** It is kept first, so that a refusal from the game loses nothing. */
export async function putInGame(member: Portrait): Promise<void> {
  const picture = pictureOf(getState());
  if (!picture || getState().busy) return;
  const name = asTyped(getState().name, 'rename') || member.name;
  setState({ busy: 'using', trouble: undefined });
  try {
    await api.drawings.$post({ json: { name, picture } });
    await editGame([{ op: 'picture', cast: member.id, picture, name }]);
    setState({ view: 'start', cast: 'hero', ...NOTHING });
    leaveTool('drawing');
  } catch (error) {
    setState({ busy: undefined, trouble: toProblem(error) });
  }
}
