import { create } from 'zustand';
import type { Language } from '../../core/schema/vocabulary.ts';
import { api, type Problem } from '../api/client.ts';
import { reportProblem } from './toast.ts';

interface Session {
  language: Language;
  previewOrigin: string | null;
  desktop: boolean;
  /** Why the studio cannot be reached, while it cannot. */
  cutOff: Problem | null;
}

export const useSession = create<Session>(() => ({
  language: navigator.language.startsWith('vi') ? 'vi' : 'en',
  previewOrigin: null,
  desktop: false,
  cutOff: null,
}));

export async function loadSession(): Promise<void> {
  const { previewOrigin, desktop, settings } = await (await api.session.$get()).json();
  useSession.setState(({ language }) => ({ previewOrigin, desktop, language: settings.language ?? language }));
}

/** Kept in the library, since the page's own storage is tied to a port that changes with each launch. */
export function chooseLanguage(language: Language): void {
  useSession.setState({ language });
  api.settings.$patch({ json: { language } }).catch(reportProblem);
}
