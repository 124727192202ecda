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

/** For a tool that closes itself once its work is done, by when the maker may have opened another. */
export function leaveTool(tool: Tool): void {
  if (useTool.getState().tool === tool) closeTool();
}
