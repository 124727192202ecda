import { create } from 'zustand';
import { type Problem, toProblem } from '../api/client.ts';

export type Toast = { kind: 'problem'; problem: Problem } | { kind: 'downloaded' | 'saved'; file: string };

export const useToast = create<{ toast: Toast | null }>(() => ({ toast: null }));

export function showToast(toast: Toast | null): void {
  useToast.setState({ toast });
}

export function reportProblem(error: unknown): void {
  const problem = toProblem(error);
  if (problem.code !== 'cancelled') showToast({ kind: 'problem', problem });
}
