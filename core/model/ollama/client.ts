import { type GenerateRequest, Ollama } from 'ollama/browser';
import { attempt } from '../attempt.ts';
import type { Model, Question, Reply } from '../model.ts';

/** The same in every call, since a change makes Ollama load the model again. */
const CONTEXT_TOKENS = 4096;
const KEEP_LOADED = '15m';

/** The client's own `abort` misses a call whose answer has not begun, so each call gets a client with its signal. */
export function ollamaClient(host: string, signal: AbortSignal): Ollama {
  return new Ollama({ host, fetch: (input, init) => fetch(input, { ...init, signal, redirect: 'error' }) });
}

const milliseconds = (nanoseconds = 0): number => Math.round(nanoseconds / 1e6);

/** An Ollama, private or not. */
export interface Host {
  address(signal: AbortSignal): Promise<string>;
  /** Left to Ollama if undefined. */
  threads?: number;
}

/** `tag` is what the host calls the model, and `name` is what the maker does. */
export function ollamaModel(name: string, tag: string, host: Host): Model {
  const ask = (question: Question): Promise<Reply> =>
    attempt(name, question, async (signal) => {
      const startedAt = performance.now();
      // Not chat, which drops the schema for a model that can think.
      const reply = await ollamaClient(await host.address(signal), signal).generate(
        requestFor(tag, host.threads, question),
      );
      return {
        text: reply.response ?? '',
        finished: reply.done_reason === 'stop',
        promptTokens: reply.prompt_eval_count ?? 0,
        replyTokens: reply.eval_count ?? 0,
        milliseconds: {
          total: Math.round(performance.now() - startedAt),
          load: milliseconds(reply.load_duration),
          prompt: milliseconds(reply.prompt_eval_duration),
          reply: milliseconds(reply.eval_duration),
        },
      };
    });
  return { name, ask };
}

/** `truncate` and `shift` would each drop the start of a long prompt without a sign. The client's types lack them. */
function requestFor(
  model: string,
  threads: number | undefined,
  { system, prompt, schema, maxTokens }: Question,
): GenerateRequest & { stream: false; truncate: false; shift: false } {
  return {
    model,
    system,
    // An empty prompt only loads the model.
    prompt: prompt || ' ',
    format: schema,
    stream: false,
    think: false,
    truncate: false,
    shift: false,
    keep_alive: KEEP_LOADED,
    // JSON repeats itself by nature, and the default penalty would steer a reply away from it.
    options: {
      num_thread: threads,
      num_ctx: CONTEXT_TOKENS,
      num_predict: maxTokens,
      temperature: 0,
      repeat_penalty: 1,
    },
  };
}
