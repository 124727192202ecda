import { create } from 'zustand';
import { BACKUP_SIGNATURE, MAX_BACKUP_BYTES } from '../../core/schema/shelf.ts';
import type { Restored } from '../../core/shelf/merge-backup.ts';
import type { Stage } from '../../core/shelf/meter.ts';
import { api, type Problem, toProblem } from '../api/client.ts';
import { browse } from './cards.ts';
import { offerDownload } from './download.ts';
import { progressKept } from './progress.ts';
import { useSession } from './session.ts';

const ASK_EVERY_MS = 200;

export interface Work {
  stage: Stage | 'starting' | 'sending';
  /** Of the whole, from 0 to 1. */
  done: number;
  stopping: boolean;
}

export type BackupOutcome =
  | { kind: 'saved' | 'downloaded'; file: string }
  | { kind: 'restored'; restored: Restored }
  | { kind: 'refused'; problem: Problem; file?: string }
  | { kind: 'stopped' };

/** Where each stage begins and ends on the one bar. */
const SPANS: Record<Work['stage'], [number, number]> = {
  starting: [0, 0],
  copying: [0, 0.35],
  packing: [0.35, 0.8],
  sending: [0.8, 1],
  receiving: [0, 0.15],
  checking: [0.15, 0.3],
  adding: [0.3, 1],
};

interface BackupState {
  open: boolean;
  /** Private memories go into the backup too. */
  withMemory: boolean;
  work: Work | null;
  outcome: BackupOutcome | null;
}

export const useBackup = create<BackupState>(() => ({ open: false, withMemory: false, work: null, outcome: null }));

let downloading: AbortController | undefined;

export function openBackups(): void {
  useBackup.setState({ open: true });
}

/** Work carries on, and its outcome opens the dialog again when the shelf is next in sight. */
export function closeBackups(): void {
  useBackup.setState({ open: false, outcome: null });
}

export function saveBackup(): Promise<void> {
  return run(async () => {
    await progressKept();
    const query = { memory: String(useBackup.getState().withMemory) };
    if (!useSession.getState().desktop) return download(query);
    const { path } = await (await api.backup.$post({ query })).json();
    return path === null ? null : { kind: 'saved', file: path };
  });
}

export function bringIn(file: File): Promise<void> {
  return run(async () => {
    const start = await file
      .slice(0, BACKUP_SIGNATURE.length)
      .text()
      .catch(() => '');
    if (start !== BACKUP_SIGNATURE || file.size > MAX_BACKUP_BYTES) {
      return { kind: 'refused', problem: { code: 'not-a-backup', message: '' }, file: file.name };
    }
    const response = await api.upload.backup.$post({ query: { bytes: String(file.size) } }, { init: { body: file } });
    const restored = await response.json();
    await browse({ view: 'all', search: '' });
    return { kind: 'restored', restored };
  }, file.name);
}

export function stopBackup(): void {
  useBackup.setState(({ work }) => ({ work: work && { ...work, stopping: true } }));
  downloading?.abort();
  void askProgress();
}

export function revealBackup(): void {
  api.backup.reveal
    .$post()
    .catch((error) => useBackup.setState({ outcome: { kind: 'refused', problem: toProblem(error) } }));
}

async function run(work: () => Promise<BackupOutcome | null>, file?: string): Promise<void> {
  if (useBackup.getState().work) return;
  useBackup.setState({ open: true, outcome: null, work: { stage: 'starting', done: 0, stopping: false } });
  const asking = setInterval(askProgress, ASK_EVERY_MS);
  const outcome = await work().catch(
    (error): BackupOutcome =>
      useBackup.getState().work?.stopping ? { kind: 'stopped' } : { kind: 'refused', problem: toProblem(error), file },
  );
  clearInterval(asking);
  useBackup.setState({ open: true, work: null, outcome });
}

/** A stop is said again each time, since the first may have come before the studio began. */
async function askProgress(): Promise<void> {
  try {
    if (useBackup.getState().work?.stopping) return void (await api.backup.progress.$delete());
    const { progress } = await (await api.backup.progress.$get()).json();
    if (progress) show(progress.stage, progress.done);
  } catch {
    // The work's own request says what is wrong.
  }
}

function show(stage: Work['stage'], part: number): void {
  const [from, to] = SPANS[stage];
  const done = from + (to - from) * part;
  useBackup.setState(({ work }) => ({ work: work && done >= work.done ? { ...work, stage, done } : work }));
}

/** The browser keeps a large blob on the disk, not in the page. */
async function download(query: { memory: string }): Promise<BackupOutcome> {
  downloading = new AbortController();
  const { body, headers } = await api.backup.$get({ query }, { init: { signal: downloading.signal } });
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      received += chunk.length;
      show('sending', Math.floor((received / Number(headers.get('Content-Length'))) * 50) / 50);
      out.enqueue(chunk);
    },
  });
  const file = decodeURIComponent(headers.get('X-Playseed-File-Name') ?? '');
  offerDownload(file, await new Response(body?.pipeThrough(counter)).blob());
  return { kind: 'downloaded', file };
}
