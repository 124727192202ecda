import type { Problem } from '../api/client.ts';
import { en, type Text } from './en.ts';
import { vi } from './vi.ts';
import { worded } from './worded.ts';

export const useText: () => Text = worded(en, vi);

export function explain({ code, message }: Problem, text: Text): string {
  const lead = text.problemLeads[code];
  return text.problems[code] ?? (lead ? `${lead} (${message})` : message);
}
