import type { Language } from '../schema/vocabulary.ts';

/** What only a desktop host can do. Without one, an export is a download. */
export interface Desktop {
  /** Asks where to save. Null if the maker cancels. */
  chooseSavePath(suggestedName: string): Promise<string | null>;
  /** Asks for a .gguf file. Null if the maker cancels. */
  chooseModelFile(): Promise<string | null>;
  /** Shows the file in the system's file manager. */
  reveal(path: string): void;
  /** The maker has picked another language, which menus should follow. */
  setLanguage(language: Language): void;
}
