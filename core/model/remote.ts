import { z } from 'zod';
import { attempt } from './attempt.ts';
import type { Model, Question, Reply } from './model.ts';

const MAX_ANSWER_BYTES = 1024 * 1024;

const First = z.object({ message: z.object({ content: z.string().nullish() }), finish_reason: z.string().nullish() });
const Completion = z.object({
  choices: z.tuple([First], z.unknown()),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).optional().catch(undefined),
});
const Refusal = z.object({
  error: z.union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)]),
});

async function jsonOf({ body }: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_ANSWER_BYTES) throw new Error('its answer is far too long');
    chunks.push(chunk);
  }
  return new Response(Buffer.concat(chunks)).json().catch(() => undefined);
}

/** A model behind an OpenAI-compatible address. */
export function remoteModel(name: string, address: string, key: string | undefined): Model {
  async function complete({ system, prompt, schema, maxTokens }: Question, signal: AbortSignal): Promise<Reply> {
    const startedAt = performance.now();
    const response = await fetch(`${address}/chat/completions`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) },
      body: JSON.stringify({
        model: name,
        messages: [
          { role: 'system', content: system },
          { role: 'user', content: prompt },
        ],
        response_format: { type: 'json_schema', json_schema: { name: 'reply', schema } },
        temperature: 0,
        max_tokens: maxTokens,
      }),
      // The maker agreed to this address, and to no other.
      redirect: 'error',
      signal,
    });
    const answer = await jsonOf(response);
    if (!response.ok) {
      const reason = Refusal.safeParse(answer).data?.error ?? response.statusText;
      // Servers quote the key that they refuse.
      throw new Error(`status ${response.status}, ${key ? reason.replaceAll(key, '…') : reason}`);
    }
    const { data } = Completion.safeParse(answer);
    if (!data) throw new Error('its answer is not an OpenAI chat completion');
    const [{ message, finish_reason }] = data.choices;
    return {
      text: message.content ?? '',
      finished: (finish_reason ?? 'stop') === 'stop',
      promptTokens: data.usage?.prompt_tokens ?? 0,
      replyTokens: data.usage?.completion_tokens ?? 0,
      milliseconds: { total: Math.round(performance.now() - startedAt) },
    };
  }
  return {
    name,
    ask: (question) => attempt(`${name} at ${address}`, question, (signal) => complete(question, signal)),
  };
}
