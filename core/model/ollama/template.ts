import { gguf } from '@huggingface/gguf';
import { Template } from '@huggingface/jinja';
import { PlayseedError } from '../../errors.ts';
import { reasonOf } from '../attempt.ts';

/** Stand in for the two texts while the chat template runs. */
const [SYSTEM, PROMPT] = ['PLAYSEEDSYSTEM', 'PLAYSEEDPROMPT'];
const FIELDS = new Map([
  [SYSTEM, '.System'],
  [PROMPT, '.Prompt'],
]);

const WITH_SYSTEM_TURN = [
  { role: 'system', content: SYSTEM },
  { role: 'user', content: PROMPT },
];
const IN_ONE_TURN = [{ role: 'user', content: `${SYSTEM}\n\n${PROMPT}` }];

/** Ollama only guesses at a file's Jinja chat template, so this runs it once and keeps the result as a Go template. */
export function goTemplateFrom(jinja: string, tokens: { bos_token: string; eos_token: string }): string {
  const template = new Template(jinja);
  const render = (messages: object[]): string =>
    template.render({ ...tokens, messages, add_generation_prompt: true, enable_thinking: false });
  let text = '';
  try {
    text = render(WITH_SYSTEM_TURN);
  } catch {
    // Some templates refuse a system turn, and others leave it out.
  }
  if (!text.includes(SYSTEM)) text = render(IN_ONE_TURN);
  if (!text.includes(PROMPT)) throw new Error('its chat template leaves out the question');
  return text
    .split(new RegExp(`(${SYSTEM}|${PROMPT})`))
    .map((part) => `{{ ${FIELDS.get(part) ?? JSON.stringify(part)} }}`)
    .join('');
}

/** Also refuses any file that is not a whole model for chat. */
export async function templateOfFile(path: string): Promise<string> {
  try {
    const { metadata } = await gguf(path, { allowLocalFile: true });
    const values = metadata as Record<string, unknown>;
    const jinja = values['tokenizer.chat_template'];
    if (typeof jinja !== 'string') throw new Error('it has no chat template. Choose an "instruct" or "chat" model');
    if (Number(values['split.count']) > 1) throw new Error('it is one part of a model. Choose one in a single file');
    const vocabulary = values['tokenizer.ggml.tokens'] as string[];
    const token = (name: string): string => vocabulary[Number(values[`tokenizer.ggml.${name}_token_id`])] ?? '';
    // Unless told not to, the tokenizer puts the first token there itself.
    const bos = values['tokenizer.ggml.add_bos_token'] === false ? token('bos') : '';
    return goTemplateFrom(jinja, { bos_token: bos, eos_token: token('eos') });
  } catch (cause) {
    throw new PlayseedError('unsupported', `${path} cannot be used as a model: ${reasonOf(cause)}.`, { cause });
  }
}
