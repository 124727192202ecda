import { create } from 'zustand';
import type { ModelStatus } from '../../core/model/models.ts';
import type { InstalledModel } from '../../core/model/ollama/installed.ts';
import type { Wish } from '../../core/studio/routes/model.ts';
import { api, type Problem, toProblem } from '../api/client.ts';

interface ModelState {
  status: ModelStatus | null;
  /** Why the dialog's last request failed. */
  problem: Problem | null;
}

export const useModel = create<ModelState>(() => ({ status: null, problem: null }));

export function hearModel(status: ModelStatus): void {
  useModel.setState({ status });
}

export function forgetProblem(): void {
  useModel.setState({ problem: null });
}

async function request<Value>(send: () => Promise<Value>): Promise<Value | undefined> {
  forgetProblem();
  try {
    return await send();
  } catch (error) {
    const problem = toProblem(error);
    if (problem.code !== 'cancelled') useModel.setState({ problem });
    return undefined;
  }
}

export const loadModel = (): Promise<void> => request(async () => hearModel(await (await api.model.$get()).json()));

// What these change arrives as an event.
export const chooseModel = (json: Wish): Promise<unknown> => request(() => api.model.$put({ json }));
export const downloadModel = (): Promise<unknown> => request(() => api.model.download.$post());
export const stopTask = (): Promise<unknown> => request(() => api.model.task.$delete());
export const deleteStored = (): Promise<unknown> => request(() => api.model.stored.$delete());

export function listInstalled(address: string): Promise<InstalledModel[] | undefined> {
  return request(async () => (await (await api.model.installed.$post({ json: { address } })).json()).models);
}

export function pickModelFile(): Promise<string | null | undefined> {
  return request(async () => (await (await api.model.pick.$post()).json()).path);
}
