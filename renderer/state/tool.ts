import { create } from 'zustand';

export type Tool = 'levels' | 'words' | 'drawing' | 'inspector' | 'painter' | 'bots' | 'history';

/** One tool is open at a time. */
export const useTool = create<{ tool: Tool | null }>(() => ({ tool: null }));

export function openTool(tool: Tool): void {
  useTool.setState({ tool });
}

export function closeTool(): void {
  useTool.setState({ tool: null });
}
