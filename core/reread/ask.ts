import type { z } from 'zod';
import { PlayseedError } from '../errors.ts';
import type { Model, Question, Reply } from '../model/model.ts';
import type { Language } from '../schema/vocabulary.ts';

/** Long enough for a slow laptop to load the model first. */
const PATIENCE_MILLISECONDS = 120_000;

export interface Asking {
  signal?: AbortSignal;
  timeoutMs?: number;
}

export type Trouble = 'slow' | 'silent' | 'garbled';

export const TROUBLES: Record<Trouble, Record<Language, string>> = {
  slow: {
    en: 'The model took too long, so your words were read without it.',
    vi: 'Mô hình trả lời lâu quá, nên mình tự đọc câu của bạn.',
  },
  silent: {
    en: 'The model did not answer, so your words were read without it.',
    vi: 'Mô hình không trả lời, nên mình tự đọc câu của bạn.',
  },
  garbled: {
    en: 'The model’s answer made no sense, so your words were read without it.',
    vi: 'Câu trả lời của mô hình không dùng được, nên mình tự đọc câu của bạn.',
  },
};

type Answer<Wire> = { reply?: Reply } & ({ wire: Wire } | { trouble: Trouble });

/** One call, whose reply is checked against `schema`. Rejects only when cancelled. */
export async function askFor<Wire>(
  schema: z.ZodType<Wire>,
  question: Question,
  model: Model,
  { signal, timeoutMs = PATIENCE_MILLISECONDS }: Asking,
): Promise<Answer<Wire>> {
  const timeout = AbortSignal.timeout(timeoutMs);
  const stop = AbortSignal.any(signal ? [signal, timeout] : [timeout]);
  const reply = stop.aborted
    ? undefined
    : await model.ask({ ...question, signal: stop, timeoutMs }).catch(() => undefined);
  if (signal?.aborted) throw new PlayseedError('cancelled', 'The reading was cancelled.');
  if (!reply) return { trouble: timeout.aborted ? 'slow' : 'silent' };
  const wire = reply.finished ? schema.safeParse(parseJson(reply.text)).data : undefined;
  return wire ? { reply, wire } : { reply, trouble: 'garbled' };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
