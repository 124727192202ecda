import { PlayseedError } from '../errors.ts';
import { foldForSearch } from '../library/search.ts';
import type { Model } from '../model/model.ts';
import { TROUBLES } from '../reread/ask.ts';
import { FIXED_TOKENS } from '../reread/budget.ts';
import type { Usage } from '../reread/reread.ts';
import type { Note } from '../schema/vocabulary.ts';
import { type Budget, type Miss, type RunKind, type Stage, tokensOf } from './run.ts';

const MOST_MISSES = 8;
const LONGEST_MISS = 60;

interface OpenStage {
  stage: Stage;
  began: number;
}

/** A run that is under way. */
export class Running {
  readonly kind: RunKind;
  readonly budget: Budget;
  readonly startedAt = Date.now();
  readonly stages: Stage[] = [];
  gameId: string | null = null;
  detail: string | null = null;
  /** Set where a run fails without throwing. */
  error: string | null = null;
  misses: Miss[] = [];
  reading: { subject: 'sentence' | 'tweak'; usage: Usage } | undefined;
  hasEnded = false;
  readonly #open = new Set<OpenStage>();
  readonly #began = performance.now();

  constructor(kind: RunKind, budget: Budget) {
    this.kind = kind;
    this.budget = budget;
  }

  get milliseconds(): number {
    return Math.round(performance.now() - this.#began);
  }

  get millisecondsLeft(): number {
    return Math.max(this.budget.milliseconds - this.milliseconds, 0);
  }

  /** Times `work`, also if it fails. A stage that is entered again adds up. */
  async stage<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
    const stage = this.#stageNamed(name);
    const entry = { stage, began: performance.now() };
    this.#open.add(entry);
    try {
      return await work();
    } finally {
      this.#leave(entry);
    }
  }

  /** A stage that a cancelled run leaves behind counts up to now. */
  end(): void {
    this.hasEnded = true;
    for (const entry of this.#open) this.#leave(entry);
  }

  /** The model, held to the tokens that this run has left. Its caller gives it `millisecondsLeft`. */
  metered(model: Model): Model {
    const ask: Model['ask'] = async (question) => {
      this.detail = model.name;
      const spent = tokensOf(this.stages);
      // A first question is sized to the whole budget by whoever writes it. Any other must fit in the rest.
      const room = this.budget.tokens - spent - FIXED_TOKENS - (spent > 0 ? Buffer.byteLength(question.prompt) : 0);
      if (room <= 0) {
        this.error = 'out-of-tokens';
        throw new PlayseedError('model-failed', 'This run has used up its tokens.');
      }
      const reply = await this.stage('model', () =>
        model.ask({ ...question, maxTokens: Math.min(question.maxTokens, room) }),
      );
      const stage = this.#stageNamed('model');
      stage.promptTokens = (stage.promptTokens ?? 0) + reply.promptTokens;
      stage.replyTokens = (stage.replyTokens ?? 0) + reply.replyTokens;
      return reply;
    };
    return { name: model.name, ask };
  }

  /** Keeps only fragments of what was `typed`, and none from within a secret or with one in it. */
  noteMisses(notes: readonly Note[], typed: string, secrets: readonly string[]): void {
    const isSayable = (about: string): boolean =>
      foldForSearch(typed).includes(about) &&
      !secrets.map(foldForSearch).some((secret) => secret.includes(about) || about.includes(secret));
    this.misses = notes
      .map(({ code, about }) => ({ code, about: about.toLowerCase().trim() }))
      .filter(({ code, about }) => code !== 'limited' && about !== '' && isSayable(foldForSearch(about)))
      .slice(0, MOST_MISSES)
      .map(({ code, about }) => ({ code, about: [...about].slice(0, LONGEST_MISS).join('') }));
  }

  /** `trouble` is the line that the maker was given. */
  noteTrouble(trouble: string | undefined): void {
    for (const [name, lines] of Object.entries(TROUBLES)) {
      if (Object.values(lines).some((line) => line === trouble)) this.error ??= `model-${name}`;
    }
  }

  #leave(entry: OpenStage): void {
    if (this.#open.delete(entry)) entry.stage.milliseconds += Math.round(performance.now() - entry.began);
  }

  #stageNamed(name: string): Stage {
    const stage = this.stages.find((each) => each.name === name) ?? { name, milliseconds: 0 };
    if (!this.stages.includes(stage)) this.stages.push(stage);
    return stage;
  }
}
