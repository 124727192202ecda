import { create } from 'zustand';
import type { ExportFormat } from '../../core/schema/export.ts';
import { api, gameApi } from '../api/client.ts';
import { offerDownload } from './download.ts';
import { useSession } from './session.ts';
import { reportProblem, showToast } from './toast.ts';

interface Exporting {
  id: string;
  stage: 'starting' | 'packing' | 'writing';
}

export const useExport = create<{ exporting: Exporting | null }>(() => ({ exporting: null }));

export async function exportGame(id: string, format: ExportFormat): Promise<void> {
  showToast(null);
  useExport.setState({ exporting: { id, stage: 'starting' } });
  await (useSession.getState().desktop ? saveToDisk(id, format) : download(id, format)).catch(reportProblem);
  useExport.setState({ exporting: null });
}

export function hearExport(id: string, stage: Exporting['stage']): void {
  if (useExport.getState().exporting?.id === id) useExport.setState({ exporting: { id, stage } });
}

export function cancelExport(id: string): void {
  gameApi.export.$delete({ param: { id } }).catch(reportProblem);
}

export function revealExport(): void {
  api.reveal.$post().catch(reportProblem);
}

async function saveToDisk(id: string, format: ExportFormat): Promise<void> {
  const { path } = await (await gameApi.export.$post({ param: { id }, json: { format } })).json();
  if (path !== null) showToast({ kind: 'saved', file: path });
}

async function download(id: string, format: ExportFormat): Promise<void> {
  const response = await gameApi.export.$get({ param: { id }, query: { format } });
  const file = decodeURIComponent(response.headers.get('X-Playseed-File-Name') ?? '');
  offerDownload(file, await response.blob());
  showToast({ kind: 'downloaded', file });
}
