export interface Question {
  /** The same for every question of its sort, so that the server can cache it. */
  system: string;
  prompt: string;
  /** The JSON Schema that the reply is held to. The model never sees it. */
  schema: object;
  maxTokens: number;
  signal?: AbortSignal;
  /** Counts starting and loading too. Default: two minutes. */
  timeoutMs?: number;
}

export interface Reply {
  text: string;
  /** False if it was cut off. */
  finished: boolean;
  promptTokens: number;
  replyTokens: number;
  /** By stage, as far as the server tells. */
  milliseconds: { total: number; load?: number; prompt?: number; reply?: number };
}

/** A language model, wherever it runs. `ask` rejects with a `PlayseedError`: `cancelled`, `not-installed` or `model-failed`. */
export interface Model {
  name: string;
  ask(question: Question): Promise<Reply>;
}
