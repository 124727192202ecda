/** Getting Ollama, getting the model's bytes, checking them, and asking it a first question. */
export type Stage = 'program' | 'model' | 'checking' | 'trying';

/** In bytes. `total` is 0 in a stage that cannot be counted. */
export interface Progress {
  stage: Stage;
  done: number;
  total: number;
}

/** What slow work is handed: a way to be stopped, and a way to say how far it is. */
export interface Watch {
  signal: AbortSignal;
  report(progress: Progress): void;
}

export const uncounted = (stage: Stage): Progress => ({ stage, done: 0, total: 0 });
