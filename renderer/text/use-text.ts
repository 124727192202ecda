import type { Language } from '../../core/schema/vocabulary.ts';
import type { Problem } from '../api/client.ts';
import { useSession } from '../state/session.ts';
import { en, type Text } from './en.ts';
import { vi } from './vi.ts';

const TEXTS: Record<Language, Text> = { en, vi };

export function useText(): Text {
  return TEXTS[useSession((session) => session.language)];
}

export function explain({ code, message }: Problem, text: Text): string {
  const lead = text.problemLeads[code];
  return text.problems[code] ?? (lead ? `${lead} (${message})` : message);
}
