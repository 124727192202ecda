import { create } from 'zustand';
import type { Recovery } from '../../core/schema/recovery.ts';
import type { Language } from '../../core/schema/vocabulary.ts';
import { api, type Problem } from '../api/client.ts';
import { reportProblem } from './toast.ts';

interface Session {
  language: Language;
  previewOrigin: string | null;
  desktop: boolean;
  /** Why the studio cannot be reached, while it cannot. */
  cutOff: Problem | null;
  /** What was done about a damaged library, until the maker has read it. */
  recovery?: Recovery;
}

export const useSession = create<Session>(() => ({
  language: navigator.language.startsWith('vi') ? 'vi' : 'en',
  previewOrigin: null,
  desktop: false,
  cutOff: null,
}));

export async function loadSession(): Promise<void> {
  const { previewOrigin, desktop, settings, recovery } = await (await api.session.$get()).json();
  useSession.setState(({ language }) => ({
    previewOrigin,
    desktop,
    recovery,
    language: settings.language ?? language,
  }));
}

export function dismissRecovery(): void {
  useSession.setState({ recovery: undefined });
  api.recovery.$delete().catch(reportProblem);
}

/** Kept in the library, since the page's own storage is tied to a port that changes with each launch. */
export function chooseLanguage(language: Language): void {
  useSession.setState({ language });
  api.settings.$patch({ json: { language } }).catch(reportProblem);
}
